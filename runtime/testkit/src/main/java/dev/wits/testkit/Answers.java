package dev.wits.testkit;

import dev.wits.runtime.Entity;
import dev.wits.runtime.engine.LiveEntity;
import dev.wits.runtime.engine.Spot;
import dev.wits.schema.project.Declarations;
import dev.wits.schema.project.Gives;
import dev.wits.schema.project.Node;
import dev.wits.schema.value.BadValue;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a test's {@code Answer} steps give in place of the world, and of the game's code that has no status. */
final class Answers {
    private final Map<String, Turns<List<Object>>> byQuestion = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Function<String, @Nullable Entity> entities;

    Answers(Function<String, @Nullable Entity> entities) {
        this.entities = entities;
    }

    /** Returns the name of a question to the world, which no type of the game's can have. */
    static String about(String subject) {
        return " " + subject;
    }

    void add(Node step, Declarations declarations) {
        try {
            List<List<Object>> answers = Gives.read(
                    step.text("Gives"), Gives.kindOf(step, declarations).orElseThrow());
            String type = step.text("Type");
            byQuestion.put(type.isEmpty() ? about(step.text("About")) : type, new Turns<>(answers, true));
        } catch (BadValue e) {
            throw new IllegalStateException("A checked test has a bad answer", e);
        }
    }

    Optional<Turns<List<Object>>> to(String question) {
        return Optional.ofNullable(byQuestion.get(question));
    }

    /** Returns the place or the entity that an item stands for, or null if that is gone. */
    @Nullable
    Spot spotOf(Object item) {
        if (item instanceof Gives.Place place) {
            return new Spot()
                    .at(place.point().x(), place.point().y(), place.point().z())
                    .facing(place.facing());
        }
        return new Spot().on((LiveEntity) entities.apply(item.toString()));
    }
}
