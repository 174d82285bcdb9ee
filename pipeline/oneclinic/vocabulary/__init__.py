"""Word lists, specialties and places, as data, and the text operations that use them."""
