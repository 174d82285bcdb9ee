"""PostgreSQL: the embedded server, migrations, writes and reads."""
