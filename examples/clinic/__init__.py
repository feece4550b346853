"""One story, told with each SDK. See story.py."""
