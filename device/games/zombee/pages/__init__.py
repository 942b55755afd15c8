"""ZomBee's two modes: spare pieces, and the whole game with its referee."""
