package dev.wits.world.level;

import static java.nio.charset.StandardCharsets.UTF_8;

final class Levels {
    private Levels() {}

    static Level of(String... rows) throws BadLevel {
        String header = "type octile\nheight " + rows.length + "\nwidth " + rows[0].length() + "\nmap\n";
        return LevelReader.read((header + String.join("\n", rows)).getBytes(UTF_8));
    }
}
