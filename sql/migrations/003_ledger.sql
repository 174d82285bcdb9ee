-- A listing's claims about a network, apart from those about its site.

ALTER TABLE listing ADD network_status text;
