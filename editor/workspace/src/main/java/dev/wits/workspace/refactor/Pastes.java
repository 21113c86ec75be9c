package dev.wits.workspace.refactor;

import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.program.value.Numbers;
import dev.wits.program.value.Space;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.value.Outline;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.DefinitionEdits;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.edit.Fragment;
import dev.wits.workspace.edit.Ids;
import dev.wits.workspace.edit.InsertionPoint;
import dev.wits.workspace.edit.InsertionPoint.Side;
import dev.wits.workspace.edit.NodeEdits;
import dev.wits.workspace.edit.RepeatEdits;
import dev.wits.workspace.edit.Splices;
import dev.wits.workspace.edit.ValueEdits;
import dev.wits.workspace.form.ProjectOutline;
import dev.wits.workspace.names.ElementQueries;
import dev.wits.workspace.names.NameRules;
import dev.wits.workspace.names.References;
import dev.wits.workspace.scenario.LevelFiles;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Pastes and duplicates. What arrives has fresh ids, and a name of its own wherever names must differ. */
public record Pastes(Workspace workspace, NodeEdits edits) {

    public Pastes(Workspace workspace, Declarations declarations) {
        this(workspace, new NodeEdits(declarations));
    }

    /**
     * Puts what {@link ClipboardWriter#copy} wrote in or after an element, as one step to undo, and returns where it went.
     *
     * @throws EditRefused if it is not Wits XML, or fits nowhere there
     */
    public List<Address> paste(String text, Address selected) {
        return put("Paste", ClipboardContent.read(text), selected, false);
    }

    /** Puts a copy of some elements of one file after the last of them. */
    public List<Address> duplicate(List<Element> elements) {
        return put(
                "Duplicate",
                ClipboardContent.read(ClipboardWriter.copy(elements)),
                Address.of(elements.get(elements.size() - 1)),
                true);
    }

    /** Returns the name of the first definition in a text, which is what a file for it would be called. */
    public static Optional<String> firstDefinitionIn(String text) {
        Element first = ClipboardContent.read(text).elements().get(0);
        return Optional.of(first.value("Name")).filter(name -> References.isDeclaration(first));
    }

    private List<Address> put(String label, ClipboardContent copied, Address selected, boolean beside) {
        Element near = find(selected);
        Document file = workspace.document(selected.file()).orElseThrow();
        ClipboardContent clip = copied.withNames(newNames(copied, near, beside), edits.declarations())
                .withFreshIds(file)
                .styledAs(file, near);
        List<Address> pasted = new ArrayList<>();
        workspace.together(label, selected, () -> {
            for (Element element : clip.elements()) {
                // Each goes after the one before if it can, which keeps their order.
                PasteTarget landing = pasted.stream()
                        .reduce((earlier, later) -> later)
                        .map(this::find)
                        .flatMap(previous -> PasteTarget.find(element, previous, true, edits))
                        .orElseGet(() -> landing(clip, element, find(selected), beside));
                insert(element, landing, pasted);
            }
            for (int i = 0; i < pasted.size(); i++) {
                ClipboardWriter.graphOf(clip.elements().get(i)).ifPresent(graph -> addGraph(graph, selected.file()));
                Element original = copied.elements().get(i);

                if (original.is(Definitions.SCENARIO)) {
                    new LevelFiles(workspace).separate(find(pasted.get(i)), original.value("Name"));
                }
            }
            copied.layout()
                    .ifPresent(layout -> new PastedLayout(copied.elements(), pasted)
                            .edits(layout)
                            .forEach(workspace::apply));
            return pasted.get(pasted.size() - 1);
        });
        return pasted;
    }

    private PasteTarget landing(ClipboardContent clip, Element element, Element selected, boolean beside) {
        if (clip.ofDefinitions()
                && element.type().filter(type -> !type.isTreeNode()).isPresent()) {
            Element root = find(Address.ofFile(selected.source().name()));
            return new PasteTarget(InsertionPoint.amongDefinitions(root), "");
        }
        return PasteTarget.find(element, selected, beside, edits)
                .orElseThrow(
                        () -> new EditRefused("There is no place for this " + ElementQueries.nounOf(element) + " in "
                                + NodeIds.label(NodeIds.definitionOf(selected))
                                + ". Select something that can hold one."));
    }

    /** Inserts an element, and keeps the addresses of those before it right. */
    private void insert(Element element, PasteTarget landing, List<Address> pasted) {
        InsertionPoint place = landing.container().isEmpty() ? landing.place() : inNewContainer(landing);
        boolean isNode = parentAt(place)
                .type()
                .flatMap(type -> element.typeIn(type))
                .filter(ElementType::isTreeNode)
                .isPresent();
        Fragment fragment = Fragment.of(element);
        Address made = workspace.apply(Edit.of(
                "",
                place.anchor(),
                (document, at) -> isNode
                        ? edits.insert(document, place.side(), at, List.of(fragment))
                        : Splices.insert(document, place.side(), at, fragment)));
        // A second node where only one may stand has put the first in a sequence with it.
        pasted.replaceAll(earlier -> isNode && earlier.contains(made) ? earlier.child(0) : earlier.with(made));
        pasted.add(made);
        settle(made);
    }

    private InsertionPoint inNewContainer(PasteTarget landing) {
        ElementTemplate container = RepeatEdits.newPart(parentAt(landing.place()), landing.container());
        return InsertionPoint.inside(workspace.apply(DefinitionEdits.addPart("", landing.place(), container)));
    }

    /** Gives an element what it needs where it now stands, and takes away what meant something only where it was. */
    private void settle(Address address) {
        Element element = find(address);
        ElementType type = element.type().orElseThrow();
        boolean takesId = type.attribute("Id").isPresent();
        if (!ElementQueries.isDefinition(element)
                && takesId == element.value("Id").isEmpty()) {
            Document file = workspace.document(address.file()).orElseThrow();
            set(address, "Id", takesId ? Ids.fresh(file) : "");
        }
        if (type.isTreeNode()
                && AttributeType.find(element.attributesFromParent(), "Weight").isEmpty()
                && AttributeType.find(edits.declarations().parametersOf(element, type), "Weight")
                        .isEmpty()) {
            set(address, "Weight", "");
        }
        Element root = find(Address.ofFile(address.file()));
        element.attributes().stream()
                .filter(given -> given.name().startsWith("xmlns:")
                        && root.value(given.name()).equals(given.value()))
                .forEach(given -> set(address, given.name(), ""));
        if (ElementQueries.parentOf(element).is(Definitions.SCENARIO)) {
            stepAside(address);
        }
    }

    /** A copy that stood exactly on its original could not be seen on the map. */
    private void stepAside(Address address) {
        Element element = find(address);
        if (element.is(TestSteps.REGION)) {
            shiftRegion(address, element);
            return;
        }
        Set<Double> taken = ElementQueries.parentOf(element).children(element.tag()).stream()
                .filter(other -> !other.equals(element) && other.number("Y", 0) == element.number("Y", 0))
                .map(other -> other.number("X", 0))
                .collect(Collectors.toSet());
        double x = element.number("X", 0);
        if (taken.contains(x) && !element.is(Parts.COMMENT)) {
            IntStream.rangeClosed(1, taken.size())
                    .mapToDouble(step -> x + step)
                    .filter(free -> !taken.contains(free))
                    .findFirst()
                    .ifPresent(free -> set(address, "X", Numbers.text(free)));
        }
    }

    private void shiftRegion(Address address, Element region) {
        Space space = edits.declarations().space();
        Set<String> taken = ElementQueries.parentOf(region).children(TestSteps.REGION).stream()
                .filter(other -> !other.equals(region))
                .map(other -> Outline.read(other.value("Corners"), space).text(space))
                .collect(Collectors.toSet());
        Outline outline = Outline.read(region.value("Corners"), space);
        if (taken.contains(outline.text(space))) {
            IntStream.rangeClosed(1, taken.size())
                    .mapToObj(step -> outline.moved(step, step).text(space))
                    .filter(free -> !taken.contains(free))
                    .findFirst()
                    .ifPresent(free -> set(address, "Corners", free));
        }
    }

    private void addGraph(Element graph, String file) {
        Element root = find(Address.ofFile(file));
        Address layout = root.child(Parts.LAYOUT)
                .map(Address::of)
                .orElseGet(() -> workspace.apply(DefinitionEdits.append(root, ElementTemplate.of(Parts.LAYOUT))));
        workspace.apply(Edit.of("", layout, (document, found) -> Splices.inside(document, found, Fragment.of(graph))));
    }

    /** Finds new names for the pasted elements whose own are taken where they are going. */
    private Map<Element, String> newNames(ClipboardContent clip, Element selected, boolean beside) {
        Map<Element, String> names = new LinkedHashMap<>();
        for (Element outermost : clip.elements()) {
            Element parent = parentAt(landing(clip, outermost, selected, beside).place());
            Set<String> taken = namesIn(parent, outermost);
            Set<String> avoided = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
            avoided.addAll(taken);
            avoided.addAll(names.values());
            ElementQueries.within(clip.root()).map(ElementQueries::nameOf).forEach(avoided::add);
            ElementQueries.within(outermost)
                    .filter(element -> element.equals(outermost)
                            || (ElementQueries.isState(outermost) && ElementQueries.isState(element)))
                    .filter(element -> !element.value("Name").isEmpty() && taken.contains(element.value("Name")))
                    .forEach(element -> names.put(element, NameRules.unused(element.value("Name"), avoided::add)));
        }
        return names;
    }

    /** Returns the names that an element may not have inside a parent. */
    private Set<String> namesIn(Element parent, Element pasted) {
        boolean unique = parent.parent().isEmpty()
                || ElementQueries.isState(pasted)
                || ElementQueries.isVariable(pasted)
                || pasted.is(ScoringParts.OPTION, PlanNodes.METHOD, Definitions.VARIANT)
                || (pasted.has(Trait.ENTITY) && parent.is(Definitions.SCENARIO));
        return NameRules.rivals(pasted, parent, new ProjectOutline(workspace.documents()).definitions())
                .filter(rival -> unique)
                .map(ElementQueries::nameOf)
                .collect(Collectors.toSet());
    }

    private void set(Address address, String attribute, String value) {
        workspace.apply(ValueEdits.set(address, attribute, value));
    }

    private Element find(Address address) {
        return workspace.find(address).orElseThrow(() -> new EditRefused("That is no longer in the file."));
    }

    private Element parentAt(InsertionPoint place) {
        return place.side() == Side.INSIDE ? find(place.anchor()) : ElementQueries.parentOf(find(place.anchor()));
    }
}
