"""Files that people bring, read into drafts. Nothing here touches the database."""
