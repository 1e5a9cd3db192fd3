"""The guided page, approval and requests, and Scale."""
