"""The shared workspace, in PostgreSQL. Only `postgres` and `connecting` load psycopg, and only when it is needed."""
