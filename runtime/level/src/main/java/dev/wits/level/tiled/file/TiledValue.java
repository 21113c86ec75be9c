package dev.wits.level.tiled.file;

import dev.wits.level.model.LevelException;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.Numbers;
import dev.wits.schema.text.Location;
import java.util.Locale;
import java.util.regex.Pattern;

/** An attribute or a custom property in a Tiled file. */
public record TiledValue(String name, String text, Location location) {
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d++)?");

    private static final Pattern WHOLE = Pattern.compile("[0-9]{1,12}");

    public double number(double least, double most) throws LevelException {
        double number = NUMBER.matcher(text).matches() ? Double.parseDouble(text) : Double.NaN;
        if (!(number >= least && number <= most)) {
            throw fault(name + " is " + Spelling.quote(text) + "; give a number from " + Numbers.text(least) + " to "
                    + Numbers.text(most));
        }
        return number;
    }

    public long whole(long least, long most) throws LevelException {
        if (!WHOLE.matcher(text).matches() || Long.parseLong(text) < least || Long.parseLong(text) > most) {
            throw fault(name + " is " + Spelling.quote(text) + "; give a whole number from " + least + " to " + most);
        }
        return Long.parseLong(text);
    }

    public boolean flag() throws LevelException {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "true", "1" -> true;
            case "false", "0" -> false;
            default -> throw fault(name + " is " + Spelling.quote(text) + "; give true or false");
        };
    }

    public LevelException fault(String message) {
        return new LevelException(location, message);
    }
}
