package dev.wits.workspace.edit;

import dev.wits.schema.catalogue.Catalogue;
import dev.wits.schema.catalogue.ElementType;
import dev.wits.schema.catalogue.TreeNodes;
import dev.wits.schema.project.Declarations;
import dev.wits.schema.project.Declared;
import dev.wits.schema.project.Identities;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Edit.Result;
import dev.wits.workspace.edit.Place.Side;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/** Edits to the shape of a tree. Where a node is put beside one that must stand alone, the two become a sequence. */
public final class NodeEdits {
    private static final int ID_LENGTH = 5;

    private final Declarations declarations;

    /** The declarations tell how many children the game's own controls take. */
    public NodeEdits(Declarations declarations) {
        this.declarations = declarations;
    }

    /** Returns whether one more node fits inside an element. */
    public boolean hasRoom(Element element) {
        return nodesIn(element).size() < capacity(element);
    }

    private int capacity(Element element) {
        ElementType type = Catalogue.typeOf(element).orElse(null);
        if (type == null) {
            return 0;
        }
        return declarations
                        .typeNamedBy(element, type)
                        .filter(Declared::isDecorator)
                        .isPresent()
                ? 1
                : type.children().most();
    }

    /** Returns the tree nodes directly inside an element. */
    public static List<Element> nodesIn(Element element) {
        return Catalogue.typeOf(element).stream()
                .flatMap(type -> element.children().stream()
                        .filter(child -> Catalogue.typeOf(child, type)
                                .filter(Catalogue::isTreeNode)
                                .isPresent()))
                .toList();
    }

    public static boolean isNode(Element element) {
        return Catalogue.typeOf(element).filter(Catalogue::isTreeNode).isPresent();
    }

    /** Returns where a node goes that is added to a selected one: inside it if there is room, and else after it. */
    public Place placeAt(Element selected) {
        if (hasRoom(selected)) {
            return new Place(Side.INSIDE, Address.of(selected));
        }
        List<Element> inside = nodesIn(selected);
        boolean isDefinition = Identities.definitionOf(selected).equals(selected);
        return isDefinition && !inside.isEmpty() ? placeAt(inside.get(0)) : new Place(Side.AFTER, Address.of(selected));
    }

    /** Adds a node with a fresh {@code Id}. */
    public Edit add(Template node, Place place) {
        return Edit.of("Add node", place.anchor(), (document, anchor) -> {
            Fragment fragment = Fragment.of(identified(node, document), Style.around(document, anchor));
            return insert(document, place.side(), anchor, fragment);
        });
    }

    /** Moves a node, with everything in it and the XML comments about it, within its file. */
    public Edit move(Address node, Place place) {
        return Edit.of("Move node", node, (document, element) -> {
            if (node.contains(place.anchor())) {
                throw new EditRefused("A node cannot go inside itself.");
            }
            if (!node.file().equals(place.anchor().file())) {
                throw new EditRefused("A node can only move within its file.");
            }
            Document without = Splices.remove(
                            document, element, Gaps.startWithRemarks(element), Gaps.endWithRemark(element))
                    .document();
            Element anchor = Edit.locate(place.anchor().without(node), without);
            return insert(without, place.side(), anchor, Fragment.of(element));
        });
    }

    private Result insert(Document document, Side side, Element anchor, Fragment fragment) {
        Element parent = side == Side.INSIDE ? anchor : anchor.parent().orElse(anchor);
        if (hasRoom(parent)) {
            return Splices.insert(document, side, anchor, fragment);
        }
        if (side == Side.INSIDE || !isNode(anchor)) {
            throw new EditRefused(Identities.label(parent) + " has no room for another node.");
        }
        Result wrapped = Splices.wrap(document, anchor, identified(Template.of(TreeNodes.SEQUENCE.name()), document));
        return Splices.insert(
                wrapped.document(), side, wrapped.element().children().get(0), fragment);
    }

    /** Puts a new composite or decorator around a node. */
    public static Edit wrap(Address node, Template wrapper) {
        return Edit.of(
                "Wrap node",
                node,
                (document, element) -> Splices.wrap(document, element, identified(wrapper, document)));
    }

    /** Deletes an element of any kind, with everything in it. */
    public static Edit delete(Address element) {
        return Edit.of("Delete", element, Splices::remove);
    }

    /** Gives a node an empty {@code OnExit} or {@code Every}. */
    public static Edit addPart(Address node, ElementType part) {
        return Edit.of(
                "Add " + part.name(),
                node,
                (document, element) -> Splices.inside(
                        document, element, Fragment.of(Template.of(part.name()), Style.around(document, element))));
    }

    /** Ids are random rather than counted, so that nodes added on two branches do not clash when they merge. */
    private static Template identified(Template node, Document document) {
        String id;
        do {
            id = Long.toString(ThreadLocalRandom.current().nextLong(1L << 40, 1L << 50), Character.MAX_RADIX)
                    .substring(1, 1 + ID_LENGTH);
        } while (document.text().contains(id));
        return node.with("Id", id);
    }
}
