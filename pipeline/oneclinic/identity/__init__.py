"""Which id each cluster has, and whether it is open."""
