"""The register: versions, exceptions, authorities, conflicts and lint."""
