"""Reviews hands that were played elsewhere, from a file, a form or someone's message.

`inputs` fetches what was given, and `reading` turns it into hands. One hand is answered at once. `running`
grades many, a piece at a time. Nothing of an upload is stored but the hands that buttons lead to.
"""
