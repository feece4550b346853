"""A release gate for a prompt edit."""
