"""Makes the printable spares: python -m docs.spares"""
