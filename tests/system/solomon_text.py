"""Tiny instances for the system tests."""

LINE = ("10 0 4 10 20 5", "20 0 4 50 60 5", "30 0 4 0 200 5")
FIRST_CUSTOMER_LINE = 9


def write_instance(path, customers=LINE):
    """Each customer is 'x y demand ready due service'. The capacity is 10, and the depot at (0, 0) closes at 200."""
    rows = "".join(f"{number} {row}\n" for number, row in enumerate(["0 0 0 0 200 0", *customers]))
    path.write_text(f"TINY\n\nVEHICLE\nNUMBER CAPACITY\n3 10\nCUSTOMER\nNO. X Y DEMAND READY DUE SERVICE\n{rows}")
    return path


def write_instance_needing_two_vehicles(path):
    """One vehicle could carry both demands, so only a search finds that it cannot keep both windows."""
    return write_instance(path, ["10 0 1 10 11 5", "-10 0 1 10 11 5"])
