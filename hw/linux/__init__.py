"""Linux's own interfaces, as its uapi headers declare them. Import it behind `hw.system.LINUX`."""
