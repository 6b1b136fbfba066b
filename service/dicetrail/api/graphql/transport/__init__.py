"""GraphQL over HTTP, and over Server-Sent Events."""
