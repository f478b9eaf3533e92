"""The pack's pages. They are drawn from its data alone, so nothing here may reach a workspace."""
