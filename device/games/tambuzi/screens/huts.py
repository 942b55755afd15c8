"""Only the numbered huts show their name."""


def hut_picture(name: int | str) -> str:
    return f"hut ({name if str(name).isdigit() else ''})"
