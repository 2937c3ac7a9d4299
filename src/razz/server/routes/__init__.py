"""HTTP and WebSocket routes: a module for each page or resource, with no logic of its own."""
