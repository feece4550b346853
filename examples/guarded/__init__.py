"""One story of agents that the guard stops, told with each SDK."""
