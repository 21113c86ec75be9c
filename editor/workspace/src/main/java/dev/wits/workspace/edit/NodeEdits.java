package dev.wits.workspace.edit;

import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.declaration.TypeDeclaration;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Edit.Result;
import dev.wits.workspace.edit.InsertionPoint.Side;
import java.util.List;
import java.util.Optional;

/**
 * Edits to the shape of a tree. Where a node is put beside one that must stand alone, the two become a sequence.
 *
 * @param declarations tell how many children the game's own controls take
 */
public record NodeEdits(Declarations declarations) {

    /** Returns whether one more node fits inside an element. */
    public boolean hasRoom(Element element) {
        return element.nodes().size()
                < element.type().map(type -> capacity(element, type)).orElse(0);
    }

    /** Returns how many nodes an element of a type can hold. */
    public int capacity(Element element, ElementType type) {
        Optional<TypeDeclaration> declared = declarations.typeNamedBy(element, type);
        return declared.filter(TypeDeclaration::isDecorator).isPresent()
                ? 1
                : type.children().most();
    }

    /** Returns where a node goes that is added to a selected one: inside it if there is room, and else after it. */
    public InsertionPoint placeAt(Element selected) {
        if (hasRoom(selected)) {
            return InsertionPoint.inside(selected);
        }
        List<Element> inside = selected.nodes();
        return NodeIds.definitionOf(selected).equals(selected) && !inside.isEmpty()
                ? placeAt(inside.get(0))
                : InsertionPoint.after(selected);
    }

    /** Adds a node with a fresh {@code Id}. */
    public Edit add(ElementTemplate node, InsertionPoint place) {
        return Edit.of("Add node", place.anchor(), (document, anchor) -> {
            Fragment fragment = Fragment.of(Ids.given(node, document), XmlStyle.around(document, anchor));
            return insert(document, place.side(), anchor, fragment);
        });
    }

    /** Moves nodes, which are in the file's order and none inside another, to stand side by side with their XML comments. */
    public Edit move(List<Address> nodes, InsertionPoint place) {
        return Edit.of("Move node", nodes.get(0), (document, unused) -> {
            Document without = document;
            Address anchor = place.anchor();
            for (int i = nodes.size() - 1; i >= 0; i--) {
                Address node = nodes.get(i);
                if (node.contains(place.anchor())) {
                    throw new EditRefused("A node cannot go inside itself.");
                }
                if (!node.file().equals(anchor.file())) {
                    throw new EditRefused("A node can only move within its file.");
                }
                Element element = Edit.locate(node, without);
                without = Splices.cut(without, element);
                anchor = anchor.without(node);
            }
            List<Fragment> fragments = nodes.stream()
                    .map(node -> Fragment.of(Edit.locate(node, document)))
                    .toList();
            return insert(without, place.side(), Edit.locate(anchor, without), fragments);
        });
    }

    /** Puts nodes that are already written side by side, and points at the last. */
    public Result insert(Document document, Side side, Element anchor, List<Fragment> nodes) {
        Result result = insert(document, side, anchor, nodes.get(0));
        for (Fragment next : nodes.subList(1, nodes.size())) {
            result = insert(result.document(), Side.AFTER, result.element(), next);
        }
        return result;
    }

    /** Disconnects nodes, and keeps them in their definition's {@code Draft}. */
    public Edit setAside(List<Address> nodes) {
        Address definition = nodes.get(0).definition();
        Edit ready = Edit.deciding(
                "Set aside",
                nodes.get(0),
                (document, node) -> Edit.locate(definition, document)
                        .child(Parts.DRAFT)
                        .map(Edit::pointingAt)
                        .orElseGet(() -> addPart(definition, Parts.DRAFT)));
        return ready.then(draft -> move(nodes, InsertionPoint.inside(draft)));
    }

    private Result insert(Document document, Side side, Element anchor, Fragment fragment) {
        Element parent = side == Side.INSIDE ? anchor : anchor.parent().orElse(anchor);
        if (hasRoom(parent)) {
            return Splices.insert(document, side, anchor, fragment);
        }
        if (side == Side.INSIDE || !anchor.isNode()) {
            throw new EditRefused(NodeIds.label(parent) + " has no room for another node.");
        }
        Result wrapped = Splices.wrap(document, anchor, Ids.given(ElementTemplate.of(TreeNodes.SEQUENCE), document));
        return Splices.insert(
                wrapped.document(), side, wrapped.element().children().get(0), fragment);
    }

    /** Puts a new composite or decorator around a node. */
    public static Edit wrap(Address node, ElementTemplate wrapper) {
        return Edit.of(
                "Wrap node",
                node,
                (document, element) -> Splices.wrap(document, element, Ids.given(wrapper, document)));
    }

    /** Puts one around several nodes, which are in the file's order, where the first of them stands. */
    public Edit wrap(List<Address> nodes, ElementTemplate wrapper) {
        Edit first = wrap(nodes.get(0), wrapper);
        if (nodes.size() == 1) {
            return first;
        }
        return first.then(around -> move(
                        nodes.subList(1, nodes.size()),
                        new InsertionPoint(Side.AFTER, Address.of(around).child(0))))
                .then(last -> Edit.pointingAt(nodes.get(0)));
    }

    /** Deletes an element of any kind, with everything in it. */
    public static Edit delete(Address element) {
        return Edit.of("Delete", element, Splices::remove);
    }

    /** Gives a node an empty {@code OnExit} or {@code Every}. */
    public static Edit addPart(Address node, ElementType part) {
        return DefinitionEdits.addPart("Add " + part.name(), InsertionPoint.inside(node), ElementTemplate.of(part));
    }
}
