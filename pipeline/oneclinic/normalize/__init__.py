"""Names, addresses, phones, NPIs and specialties, in forms that can be compared. Start at `listings.normalize`."""
