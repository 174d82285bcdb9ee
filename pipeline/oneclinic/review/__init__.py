"""What a steward reads and decides: a clinic's detail, why, the queue and decisions."""
