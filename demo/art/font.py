"""A font of capitals, 5 by 7, as a sheet of 16 by 4 cells for the characters from space to underscore."""

from picture import Picture

CELL_WIDTH, CELL_HEIGHT = 6, 8

# Seven rows for each character. A row is one digit in base 32, whose highest bit is the leftmost pixel.
GLYPHS = {
    "!": "4444404", "#": "aavavaa", "%": "pp248jj", "'": "4480000", "(": "2488842", ")": "8422248", "+": "044v440",
    ",": "0000448", "-": "000e000", ".": "0000004", "/": "11248gg", ":": "0040040", "<": "248g842", "=": "00v0v00",
    ">": "8421248", "?": "eh16404", "_": "000000v",
    "0": "ehhlhhe", "1": "4c4444e", "2": "u11eggv", "3": "u11e11u", "4": "hhhv111", "5": "vggu11u", "6": "egguhhe",
    "7": "v124444", "8": "ehhehhe", "9": "ehhf11e",
    "A": "ehhvhhh", "B": "uhhuhhu", "C": "fgggggf", "D": "uhhhhhu", "E": "vgguggv", "F": "vgguggg", "G": "fggjhhf",
    "H": "hhhvhhh", "I": "e44444e", "J": "71111he", "K": "hhisihh", "L": "ggggggv", "M": "hrllhhh", "N": "hpljhhh",
    "O": "ehhhhhe", "P": "uhhuggg", "Q": "ehhhlid", "R": "uhhuihh", "S": "fgge11u", "T": "v444444", "U": "hhhhhhe",
    "V": "hhhhaa4", "W": "hhhllrh", "X": "hha4ahh", "Y": "hhhe444", "Z": "v1248gv",
}


def font() -> Picture:
    """White with a black shadow, for the game to tint."""
    sheet = Picture(16 * CELL_WIDTH, 4 * CELL_HEIGHT)
    for character, rows in GLYPHS.items():
        row, column = divmod(ord(character) - ord(" "), 16)
        lit = [(x, y) for y in range(7) for x in range(5) if int(rows[y], 32) >> (4 - x) & 1]
        for shift, color in (1, 0x000000C0), (0, 0xFFFFFFFF):
            for x, y in lit:
                sheet.put(column * CELL_WIDTH + x + shift, row * CELL_HEIGHT + y + shift, color)
    return sheet
