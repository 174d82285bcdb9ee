"""Which id each cluster has, and whether it is open.

`membership` applies reviewers' `constraints` to the matcher's clusters, gives each the id that it had (`lasting_ids`)
or one of the `new_ids`, and then judges `closures`.
"""
