package dev.wits.level;

import dev.wits.program.text.Spelling;
import dev.wits.program.value.Numbers;
import dev.wits.schema.text.Location;
import java.util.Locale;
import java.util.regex.Pattern;

/** An attribute or a custom property in a Tiled file. */
record Field(String name, String text, Location location) {
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d++)?");

    private static final Pattern WHOLE = Pattern.compile("[0-9]{1,12}");

    double number(double least, double most) throws BadLevel {
        double number = NUMBER.matcher(text).matches() ? Double.parseDouble(text) : Double.NaN;
        if (!(number >= least && number <= most)) {
            throw fault(name + " is " + Spelling.quote(text) + "; give a number from " + Numbers.text(least) + " to "
                    + Numbers.text(most));
        }
        return number;
    }

    long whole(long least, long most) throws BadLevel {
        if (!WHOLE.matcher(text).matches() || Long.parseLong(text) < least || Long.parseLong(text) > most) {
            throw fault(name + " is " + Spelling.quote(text) + "; give a whole number from " + least + " to " + most);
        }
        return Long.parseLong(text);
    }

    boolean flag() throws BadLevel {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "true", "1" -> true;
            case "false", "0" -> false;
            default -> throw fault(name + " is " + Spelling.quote(text) + "; give true or false");
        };
    }

    BadLevel fault(String message) {
        return new BadLevel(location, message);
    }
}
