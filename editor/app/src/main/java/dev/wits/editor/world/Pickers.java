package dev.wits.editor.world;

import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.protocol.message.Decision;
import dev.wits.protocol.message.Decision.Choice;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.form.ProjectOutline;
import dev.wits.workspace.names.ElementQueries;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds pickers, and what a game says of their candidates. */
public final class Pickers {
    /** The picked one, then the others by rank and score, and last those that were ruled out. */
    public static final Comparator<Choice> BEST_FIRST = Comparator.comparing(Choice::chosen)
            .thenComparing(choice -> choice.filter() == null)
            .thenComparing(choice -> choice.score() > 0)
            .thenComparingDouble(Choice::rank)
            .thenComparingDouble(Choice::score)
            .reversed();

    private Pickers() {}

    /** Returns the picker that a target is, or refers to. */
    public static Optional<Element> pickerOf(Element target, ProjectOutline outline) {
        Stream<Element> meant =
                target.has(BuiltInType.Trait.REFERS) ? outline.named(target.value("TargetName")) : Stream.of(target);
        return meant.filter(found -> found.has(BuiltInType.Trait.PICKS)).findFirst();
    }

    /** Returns the picker that an element is, has as its target, or is a part of. */
    public static Optional<Element> pickerAt(Element element, ProjectOutline outline) {
        return Stream.concat(Stream.of(element), element.children(ScoringParts.TARGET).stream())
                .flatMap(target -> pickerOf(target, outline).stream())
                .findFirst()
                .or(() -> element.parent()
                        .filter(parent -> !ElementQueries.isDefinition(element))
                        .flatMap(parent -> pickerAt(parent, outline)));
    }

    /** Returns the decision of the picker that the followed agent used last. */
    public static Optional<Decision> latest(ShownGame sight) {
        return sight.mind().decisions().stream()
                .filter(decision -> sight.snapshot()
                        .version()
                        .index()
                        .find(decision.node())
                        .filter(element -> element.has(Trait.TARGET))
                        .isPresent())
                .max(Comparator.comparingLong(Decision::tick));
    }

    /** Returns a decision's choices that have a place. */
    public static List<Choice> candidatesOf(Decision decision) {
        return decision.choices().stream()
                .filter(choice -> choice.candidate() != null)
                .toList();
    }

    public static String nameOf(Choice choice) {
        return choice.candidate() == null ? "" : choice.candidate().name();
    }
}
