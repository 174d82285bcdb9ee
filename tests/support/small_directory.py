"""Three invented feeds, small enough to know by heart."""

from datetime import UTC, datetime, timedelta

HEADER = "id,name,street,city,state,zip,phone,specialty,npi,plans\n"
FEEDS = {
    "registry": """\
r1,Lakeview Pediatrics PC,40 Example Avenue Suite 210,Springfield,IL,62701,217-555-0142,Pediatrics,1234567893,
r2,Alta Dental Group,9 Birch St Ste 100,Springfield,IL,62701,217-555-0150,Dentistry,1999999992,
r3,Quarry Dialysis,700 Quarry Rd,Peoria,IL,61602,309-555-0111,Dialysis,,
r4,=SUM(A1) Eye Care \x1b[31m,12 Mill Ln,Dayton,OH,45402,937-555-0133,Optometry,,
r5,,1 Nameless Way,Peoria,IL,61602,,,,
""",
    "payer": """\
p1,LAKEVIEW PEDIATRICS,40 EXAMPLE AVE STE 210,SPRINGFIELD,IL,62701,2175550142,Pediatrics,1234567893,Gold;Silver
p2,Birch Street Smiles,9 Birch St Ste 100,Springfield,IL,62701,217-555-0150,Dentistry,1000000004,Gold
p3,Grant Line Kidney Center,55 Grant Line Rd,Moline,IL,61265,309-555-0177,Dialysis,,Silver
""",
    "crawl": """\
c1,Lakeview Pediatric Clinic,40 Example Ave,Springfield,IL,62701,(217) 555-0142,Pediatrics,,
c2,Harbor Foot Care,3 Harbor Dr,Erie,PA,16501,814-555-0101,Podiatry,,
""",
}


def days_ago(days):
    return datetime.now(UTC).date() - timedelta(days)


def write_feeds(folder, **replaced):
    for name, rows in (FEEDS | replaced).items():
        (folder / f"{name}.csv").write_text(HEADER + rows, "utf-8")
    return [folder / f"{name}.csv" for name in FEEDS | replaced]
