"""Addressing an e-mail and handing it to the server: the only network use in regreport."""
