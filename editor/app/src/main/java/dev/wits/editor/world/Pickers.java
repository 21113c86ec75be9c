package dev.wits.editor.world;

import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.protocol.message.Decision;
import dev.wits.protocol.message.Decision.Choice;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.form.ProjectOutline;
import dev.wits.workspace.names.ElementQueries;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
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

    /** Returns the picker or the {@code First} that a target is, or refers to. */
    public static Optional<Element> pickerOf(Element target, ProjectOutline outline) {
        Stream<Element> meant =
                target.has(BuiltInType.Trait.REFERS) ? outline.named(target.value("TargetName")) : Stream.of(target);
        return meant.filter(found -> found.has(BuiltInType.Trait.PICKS) || found.has(BuiltInType.Trait.TRIES))
                .findFirst();
    }

    /**
     * Returns a picker itself or, for a {@code First}, the last target that the followed agent tried.
     *
     * @param tried hears whether each target that was tried on the way found something
     */
    public static Element lastTried(
            Element picker, ShownGame sight, ProjectOutline outline, BiConsumer<Element, Boolean> tried) {
        NodeIds identities = new NodeIds();
        Set<Element> passed = new HashSet<>();
        Element last = picker;
        while (last.has(BuiltInType.Trait.TRIES) && passed.add(last)) {
            List<Element> targets = last.children(ScoringParts.TARGET);
            List<Choice> tries = sight.mind()
                    .decision(identities.keyOf(last))
                    .map(Decision::choices)
                    .orElse(List.of());
            for (Element target : targets) {
                for (Choice choice : tries) {
                    if (identities.keyOf(target).equals(choice.option())) {
                        tried.accept(target, choice.chosen());
                        last = pickerOf(target, outline).orElse(target);
                    }
                }
            }
        }
        return last;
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
                        .filter(element -> element.has(BuiltInType.Trait.PICKS))
                        .isPresent())
                .max(Comparator.comparingLong(Decision::tick));
    }

    /** Returns a decision's choices that have a place. */
    public static List<Choice> candidatesOf(Decision decision) {
        return decision.choices().stream()
                .filter(choice -> choice.candidate() != null)
                .toList();
    }

    /**
     * Does the same for a picker's decision. An option scores its picker's candidates with its own considerations, and
     * then it is those scores that decide.
     */
    public static List<Choice> finalCandidatesOf(Decision pick, ShownGame sight) {
        Optional<String> option = sight.snapshot()
                .version()
                .index()
                .find(pick.node())
                .flatMap(Element::parent)
                .map(new NodeIds()::keyOf);
        List<Choice> rescored = sight.mind().decisions().stream()
                .flatMap(decision -> candidatesOf(decision).stream())
                .filter(choice -> choice.option() != null && option.equals(Optional.of(choice.option())))
                .toList();
        if (rescored.isEmpty()) {
            return candidatesOf(pick);
        }
        return Stream.concat(rescored.stream(), candidatesOf(pick).stream().filter(choice -> choice.filter() != null))
                .toList();
    }

    public static String nameOf(Choice choice) {
        return choice.candidate() == null ? "" : choice.candidate().name();
    }
}
