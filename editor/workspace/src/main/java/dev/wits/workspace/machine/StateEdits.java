package dev.wits.workspace.machine;

import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.value.NameLists;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.DefinitionEdits;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.Edit.Result;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.edit.FreshNames;
import dev.wits.workspace.edit.Ids;
import dev.wits.workspace.edit.InsertionPoint;
import dev.wits.workspace.edit.NodeEdits;
import dev.wits.workspace.edit.RepeatEdits;
import dev.wits.workspace.edit.Splices;
import dev.wits.workspace.edit.ValueEdits;
import dev.wits.workspace.names.ElementQueries;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Edits to a machine's states. None leaves a name or a position that points at nothing. */
public final class StateEdits {
    private static final ElementType[] BEFORE_STATES = {
        Parts.COMMENT,
        Parts.PARAMETER,
        Parts.OWN_VARIABLE,
        MachineParts.ON_ENTER,
        MachineParts.ON_INITIAL,
        Parts.SENSORS,
        MachineParts.DO,
        Parts.ON_EXIT,
        MachineParts.STATE,
        MachineParts.FINAL,
        MachineParts.HISTORY
    };

    private StateEdits() {}

    /** Adds a state after the others in a parent. It and all in it get fresh ids, and numbers where their names are taken. */
    public static Edit add(Address parent, ElementTemplate state) {
        return Edit.of("Add state", parent, (document, owner) -> {
            checkRoom(owner, state.is(MachineParts.FINAL));
            Set<String> taken = MachineStates.namesOf(MachineStates.inside(NodeIds.definitionOf(owner)));
            return Splices.amongParts(
                    document, owner, Ids.givenThroughout(namedApart(state, taken), document), BEFORE_STATES);
        });
    }

    /** Returns whether a transition, or a history, leads to a name that no state has and that one could have. */
    public static boolean canAddTarget(Element element, String name) {
        return element.is(MachineParts.TRANSITION, MachineParts.HISTORY)
                && NameLists.names(element.value("To")).contains(name)
                && MachineStates.inside(NodeIds.definitionOf(element))
                        .noneMatch(state -> state.value("Name").equals(name));
    }

    /** Adds the state that a transition or a history leads to, beside the one that it leaves. Points at the transition. */
    public static Edit addTarget(Address transition, String name) {
        return Edit.of("Create " + name, transition, (document, element) -> {
            Element source = element.is(MachineParts.HISTORY)
                    ? element
                    : element.parent().orElseThrow();
            ElementTemplate state = ElementTemplate.of(MachineParts.STATE).with("Name", name);
            Result added =
                    add(Address.of(MachineStates.homeBeside(source)), state).applyTo(document);
            return Edit.applyAll(added.document(), List.of(), transition.with(added.focus()));
        });
    }

    private static ElementTemplate namedApart(ElementTemplate template, Set<String> taken) {
        String wish = template.attributes().get("Name");
        ElementTemplate named = wish == null ? template : template.with("Name", FreshNames.like(wish, " ", taken::add));
        return named.withChildren(template.children().stream().map(child -> namedApart(child, taken)));
    }

    private static void checkRoom(Element owner, boolean isFinal) {
        if (!MachineStates.canHoldStates(owner)) {
            throw new EditRefused(NodeIds.label(owner) + " cannot hold states.");
        }
        if (MachineStates.isParallel(owner) && isFinal) {
            throw new EditRefused("A final state cannot be a region of " + NodeIds.label(owner)
                    + ". Put it inside one of the regions.");
        }
    }

    /** Moves states, which are in the file's order and none inside another, into a parent. Points at the last. */
    public static Edit moveInto(List<Address> states, Address parent) {
        return Edit.of("Move state", states.get(0), (document, unused) -> {
            Set<String> moved = MachineStates.namesOf(
                    states.stream().flatMap(state -> MachineStates.andInside(Edit.locate(state, document))));
            Result result = new Result(document, Result.WHOLE_FILE);
            Address owner = parent;
            List<Address> waiting = states;
            while (!waiting.isEmpty()) {
                Address state = waiting.get(0);
                Document file = result.document();
                checkRoom(Edit.locate(owner, file), Edit.locate(state, file).is(MachineParts.FINAL));
                result = DefinitionEdits.movePart("", state, InsertionPoint.inside(owner))
                        .applyTo(file);
                owner = owner.without(state);
                waiting = waiting.stream()
                        .skip(1)
                        .map(next -> next.without(state))
                        .toList();
            }
            return Edit.applyAll(
                    result.document(), outOfScope(NodeIds.definitionOf(result.element()), moved), result.focus());
        });
    }

    /** A state cannot begin in, nor its history fall back on, a state that has left it. */
    private static List<Edit> outOfScope(Element machine, Set<String> moved) {
        return StateReference.allIn(machine).stream()
                .filter(reference -> !reference.holder().is(MachineParts.TRANSITION))
                .flatMap(reference -> {
                    Set<String> inScope = MachineStates.namesOf(MachineStates.inside(reference.scope()));
                    boolean holderMoved = reference.holder().is(MachineParts.HISTORY)
                            && moved.contains(reference.holder().value("Name"));
                    return reference
                            .without(name -> (holderMoved || moved.contains(name)) && !inScope.contains(name))
                            .stream();
                })
                .toList();
    }

    /** Makes a state the one that its parent begins in. */
    public static Edit setInitial(Address state) {
        return Edit.of("Set as initial", state, (document, element) -> {
            Element parent = element.parent().orElseThrow();
            if (MachineStates.isParallel(parent)) {
                throw new EditRefused(NodeIds.label(parent) + " is parallel, so it begins in all its regions.");
            }
            Edit set = ValueEdits.set(Address.of(parent), "Initial", MachineStates.nameToUse(element));
            return Edit.applyAll(document, List.of(set), state);
        });
    }

    /** Deletes states and anything else in one machine, none inside another, and the transitions that led only to them. */
    public static Edit delete(List<Address> elements) {
        Address definition = elements.get(0).definition();
        return Edit.of("Delete", definition, (document, machine) -> {
                    Set<Element> chosen = elements.stream()
                            .map(element -> Edit.locate(element, document))
                            .collect(Collectors.toSet());
                    Predicate<Element> doomed = element -> element.outwards().anyMatch(chosen::contains);
                    List<Element> gone =
                            MachineStates.inside(machine).filter(doomed).toList();
                    List<Element> kept = MachineStates.inside(machine)
                            .filter(doomed.negate())
                            .toList();
                    Set<String> lostNames = MachineStates.namesOf(gone.stream());
                    lostNames.removeAll(MachineStates.namesOf(kept.stream()));

                    List<Edit> edits = new ArrayList<>(List.of(PositionEdits.forget(machine, gone, kept)));
                    Stream.concat(
                                    elements.stream().map(NodeEdits::delete),
                                    StateReference.allIn(machine).stream()
                                            .filter(reference -> !doomed.test(reference.holder()))
                                            .flatMap(reference -> reference.without(lostNames::contains).stream()))
                            // The last goes first, so that the others' addresses hold.
                            .sorted(Comparator.comparingInt(edit ->
                                    -Edit.locate(edit.subject(), document).start()))
                            .forEach(edits::add);
                    return Edit.applyAll(document, edits, definition);
                })
                .then(PositionEdits::forgetLostArrows);
    }

    /** Points at a part of a state, such as its {@code Do}, or at a behaviour's sensors. It adds the part if there is none. */
    public static Edit withPart(Address state, ElementType part) {
        return Edit.of("Add \"" + part.name() + "\"", state, (document, element) -> {
            if (!ElementQueries.canHold(element, part)) {
                throw new EditRefused(NodeIds.label(element) + " cannot have \"" + part.name() + "\".");
            }
            ElementType[] earlier = Arrays.stream(BEFORE_STATES)
                    .takeWhile(other -> !other.equals(part))
                    .toArray(ElementType[]::new);
            return element.child(part)
                    .map(found -> new Result(document, found.start()))
                    .orElseGet(() ->
                            Splices.amongParts(document, element, RepeatEdits.newPart(element, part.name()), earlier));
        });
    }

    /** Has a state run a behaviour. If it ran another, that one's label and arguments go; guards and comments stay. */
    public static Edit run(Address state, String behavior) {
        return Edit.of("Run " + behavior, state, (document, element) -> {
            if (!MachineStates.canRunAnother(element)) {
                throw new EditRefused(NodeIds.label(element)
                        + (element.is(MachineParts.STATE)
                                ? " has nodes of its own. Go into it to change them."
                                : " cannot run a behaviour."));
            }
            ElementTemplate run = Ids.given(ElementTemplate.of(TreeNodes.RUN).with("Behavior", behavior), document);
            List<Edit> edits = MachineStates.loneRunOf(element)
                    .map(old -> redirect(old, behavior))
                    .orElseGet(() ->
                            List.of(withPart(state, MachineParts.DO).then(body -> DefinitionEdits.append(body, run))));
            return Edit.applyAll(document, edits, state);
        });
    }

    private static List<Edit> redirect(Element run, String behavior) {
        List<Edit> edits = new ArrayList<>();
        if (!run.value("Behavior").equals(behavior)) {
            Address address = Address.of(run);
            run.children(Parts.ARGUMENT).forEach(argument -> edits.add(0, NodeEdits.delete(Address.of(argument))));
            run.attributes().stream()
                    .filter(given -> !ValueEdits.needsArgument(run, given.name()))
                    .forEach(argument -> edits.add(ValueEdits.set(address, argument.name(), "")));
            edits.add(ValueEdits.set(address, "Name", ""));
            edits.add(ValueEdits.set(address, "Behavior", behavior));
        }
        return edits;
    }
}
