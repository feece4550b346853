"""An application that stops its own agent when batondiff reports that it loops."""
