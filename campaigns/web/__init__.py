"""What every campaign page is made with: the member behind a request, replies, and form fields."""
