"""Tables, migrations and the ledger."""
