package dev.wits.workspace.edit;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Has a new state's work repeat, until the state gets an {@code On} transition, which says what is to follow instead. */
public final class RepeatEdits {
    private static final String REPEAT = "Repeat";

    private RepeatEdits() {}

    /** Returns the {@code Do} of a state that is yet to be written. */
    public static ElementTemplate newWork() {
        return ElementTemplate.of(MachineParts.DO).with(REPEAT, "true");
    }

    /** Returns an empty part, of any kind, as an owner is to get it. */
    public static ElementTemplate newPart(Element owner, String tag) {
        ElementTemplate part = ElementTemplate.of(tag);
        return part.is(MachineParts.DO) && owner.is(MachineParts.STATE) && !hasOn(owner) ? newWork() : part;
    }

    public static boolean repeats(Element state) {
        return state.child(MachineParts.DO).filter(work -> work.flag(REPEAT)).isPresent();
    }

    public static Edit setRepeats(Element work, boolean repeats) {
        return ValueEdits.set(Address.of(work), REPEAT, repeats ? "true" : "");
    }

    /**
     * Applies an edit, and stops the work of each state that it gives a first {@code On} transition from repeating. Many
     * gestures can do that: typing, dragging, pasting and enabling. An edit of a file's text is left as it is written.
     */
    public static Edit.Result apply(Edit edit, Document before) {
        Edit.Result result = edit.applyTo(before);
        Optional<Element> oldMachine = machineAt(edit.subject(), before);
        if (oldMachine.isEmpty()) {
            return result;
        }
        Set<String> hadNoOn = repeatingIn(oldMachine)
                .filter(state -> !hasOn(state))
                .map(state -> state.value("Name"))
                .collect(Collectors.toSet());
        List<Edit> stops = repeatingIn(machineAt(edit.subject(), result.document()))
                .filter(state -> hasOn(state) && hadNoOn.contains(state.value("Name")))
                .map(state -> setRepeats(state.child(MachineParts.DO).orElseThrow(), false))
                .toList();
        return stops.isEmpty() ? result : Edit.applyAll(result.document(), stops, result.focus());
    }

    private static Optional<Element> machineAt(Address inside, Document document) {
        return inside.path().isEmpty()
                ? Optional.empty()
                : inside.definition().find(document).filter(definition -> definition.is(Definitions.MACHINE));
    }

    private static Stream<Element> repeatingIn(Optional<Element> machine) {
        return machine.stream()
                .flatMap(Element::descendants)
                .filter(element -> element.is(MachineParts.STATE) && repeats(element));
    }

    private static boolean hasOn(Element state) {
        return state.children(MachineParts.TRANSITION).stream()
                .anyMatch(transition ->
                        !transition.isDisabled() && !transition.value("On").isEmpty());
    }
}
