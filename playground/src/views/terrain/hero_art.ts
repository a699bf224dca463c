// The miner, as pixel art that faces right.
import { paint } from "../../shell/art";

const PALETTE: Partial<Record<string, string>> = {
    "#": "#120e24",
    W: "#f2f6ff",
    w: "#a9b8dc",
    C: "#9ff6ff",
    c: "#22a9d8",
    O: "#ff9a3c",
    o: "#d1552c",
    g: "#5d6c96",
    Y: "#ffe873",
};

const BODY = [
    "....######....",
    "...#WWWWWW#...",
    "..#WWWWWWYY#..",
    ".#WWWW######..",
    ".#WWW#cCCCc#..",
    ".#wWW#ccCcc#..",
    ".#wwW#ccccc#..",
    "..#wwW#####...",
    ".###wwwww#....",
    "#gw#OOOOOO#...",
    "#gw#OWWOOO#...",
    "#gg#owWOYO#...",
    "#gg#oowWWO#...",
    ".###oooooo#...",
    "...#gggggg#...",
];
const LEGS = {
    stand: ["...#oo#OO#....", "...#oo#OO#....", "...#ww#WW#....", "...#www#WW#...", "...########..."],
    stride: ["..#oo##OOO#...", ".#ooo#.#OO##..", "#www#..#WWWW#.", "#ww#...#WWW#..", ".##.....###..."],
    pass: ["...#oOOO#.....", "..#wwOOO#.....", "..#w#WW#......", "...##WWW#.....", "....#####....."],
};

export type Stance = keyof typeof LEGS;

function paintRows(rows: string[]): HTMLCanvasElement {
    return paint(rows[0].length, rows.length, (context) => {
        for (const [y, row] of rows.entries()) {
            for (let x = 0; x < row.length; x++) {
                context.fillStyle = PALETTE[row[x]] ?? "transparent";
                context.fillRect(x, y, 1, 1);
            }
        }
    });
}

export function paintHero(): Record<Stance, HTMLCanvasElement> {
    const frame = (stance: Stance): HTMLCanvasElement => paintRows([...BODY, ...LEGS[stance]]);
    return { stand: frame("stand"), stride: frame("stride"), pass: frame("pass") };
}
