package dev.wits.level.mesh;

import dev.wits.level.model.LevelException;
import dev.wits.schema.interchange.JsonValue;
import java.util.List;

/**
 * A value in a glTF file, whose type is checked as it is read.
 *
 * @param name what errors call it
 */
record GltfValue(String name, JsonValue json) {
    /** No number needs more characters, and longer ones are slow to parse. */
    private static final int LONGEST_NUMBER = 400;

    /** Returns a member, which may be absent. */
    GltfValue get(String member) throws LevelException {
        if (isPresent() && !json.is(JsonValue.Kind.OBJECT)) {
            throw mustBe("an object");
        }
        return new GltfValue(member, json.get(member));
    }

    boolean isPresent() {
        return !json.is(JsonValue.Kind.NULL);
    }

    /** Returns a list's items, or none if it is absent. */
    List<GltfValue> items() throws LevelException {
        return list().stream()
                .map(item -> new GltfValue("an item of " + name, item))
                .toList();
    }

    private List<JsonValue> list() throws LevelException {
        if (isPresent() && !json.is(JsonValue.Kind.ARRAY)) {
            throw mustBe("a list");
        }
        return json.items();
    }

    /** Returns the item of this list that an index names. */
    GltfValue at(GltfValue index) throws LevelException {
        int number = index.count();
        if (number >= list().size()) {
            throw index.fault("there is no item " + number + " in " + name + ", which has " + list().size());
        }
        return new GltfValue("item " + number + " of " + name, list().get(number));
    }

    String text() throws LevelException {
        if (!json.is(JsonValue.Kind.STRING)) {
            throw mustBe("text");
        }
        return json.text();
    }

    int count() throws LevelException {
        double number = number();
        if (number < 0 || number != (int) number) {
            throw mustBe("a whole number from 0 to " + Integer.MAX_VALUE);
        }
        return (int) number;
    }

    int count(int usual) throws LevelException {
        return isPresent() ? count() : usual;
    }

    /** Returns a list of as many numbers as it has if it is absent. */
    double[] numbers(double... usual) throws LevelException {
        if (!isPresent()) {
            return usual;
        } else if (list().size() != usual.length) {
            throw mustBe(usual.length + " numbers");
        }
        List<GltfValue> items = items();
        double[] numbers = new double[usual.length];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = items.get(i).number();
        }
        return numbers;
    }

    private double number() throws LevelException {
        if (!json.is(JsonValue.Kind.NUMBER) || json.text().length() > LONGEST_NUMBER) {
            throw mustBe("a number");
        }
        return Double.parseDouble(json.text());
    }

    LevelException mustBe(String kind) {
        return fault(isPresent() ? name + " must be " + kind : name + " is missing here");
    }

    /** Blames a damaged file. */
    LevelException fault(String cause) {
        return fault(cause, "export the level again");
    }

    LevelException fault(String cause, String remedy) {
        return new LevelException(json.location(), cause + "; " + remedy);
    }
}
