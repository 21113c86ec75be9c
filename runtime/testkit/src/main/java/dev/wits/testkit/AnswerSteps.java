package dev.wits.testkit;

import dev.wits.runtime.Entity;
import dev.wits.runtime.engine.LiveEntity;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.schema.check.CheckedNode;
import dev.wits.schema.check.MockAnswers;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.value.BadValue;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a test's {@code Answer} steps give in place of the world, and of the game's code that has no status. */
final class AnswerSteps {
    private final Map<String, MockResults<List<Object>>> byQuestion = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Function<String, @Nullable Entity> entities;

    AnswerSteps(Function<String, @Nullable Entity> entities) {
        this.entities = entities;
    }

    /** Returns the name of a question to the world, which no type of the game's can have. */
    static String about(String subject) {
        return " " + subject;
    }

    void add(CheckedNode step, Declarations declarations) {
        try {
            List<List<Object>> answers = MockAnswers.read(
                    step.text("Gives"), MockAnswers.kindOf(step, declarations).orElseThrow(), declarations.space());
            String type = step.text("Type");
            byQuestion.put(type.isEmpty() ? about(step.text("About")) : type, new MockResults<>(answers, true));
        } catch (BadValue e) {
            throw new IllegalStateException("A checked test has a bad answer", e);
        }
    }

    Optional<MockResults<List<Object>>> to(String question) {
        return Optional.ofNullable(byQuestion.get(question));
    }

    /** Returns the place or the entity that an item stands for, or null if that is gone. */
    @Nullable
    MutableTarget spotOf(Object item) {
        if (item instanceof MockAnswers.Place place) {
            return new MutableTarget()
                    .at(place.point().x(), place.point().y(), place.point().z())
                    .facing(place.facing());
        }
        return new MutableTarget().on((LiveEntity) entities.apply(item.toString()));
    }
}
