package dev.wits.workspace.scoring;

import static java.util.Objects.requireNonNull;

import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.SetParts;
import dev.wits.program.value.Numbers;
import dev.wits.program.value.Point;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.project.FixedCurve;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.DefinitionEdits;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.Edit.Result;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.edit.Ids;
import dev.wits.workspace.edit.InsertionPoint;
import dev.wits.workspace.edit.Splices;
import dev.wits.workspace.edit.ValueEdits;
import dev.wits.workspace.form.TargetChoice;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Edits to the parts of utility selectors and targets. They keep the parts in the order that readers expect. */
public final class ScoringEdits {
    private static final List<ElementType> ORDER = List.of(
            Parts.COMMENT,
            Parts.PARAMETER,
            Parts.OWN_VARIABLE,
            Parts.ARGUMENT,
            ScoringParts.TARGET,
            ScoringParts.FILTERS,
            ScoringParts.FILTER,
            ScoringParts.PICKER,
            ScoringParts.OFFSETS,
            ScoringParts.OPTION,
            ScoringParts.CONSIDERATION,
            SetParts.INCLUDE,
            ScoringParts.CURVE,
            ScoringParts.POINT,
            MachineParts.DO);

    private ScoringEdits() {}

    /** Adds a part. Inside a target, a filter goes into its {@code Filters} and a consideration into its {@code Picker}. */
    public static Edit add(ElementTemplate part, InsertionPoint place) {
        String label = "Add " + part.tag().toLowerCase(Locale.ROOT);
        return Edit.of(label, place.anchor(), (document, anchor) -> {
            ElementTemplate ready = Ids.givenThroughout(part, document);
            if (place.side() != InsertionPoint.Side.INSIDE) {
                return DefinitionEdits.addPart(label, place, ready).applyTo(document);
            }
            Result holder = holderOf(part, document, anchor);
            return append(holder.document(), holder.element(), ready);
        });
    }

    /** Moves an option, a consideration, a filter, or a target of a {@code First}. */
    public static Edit move(Address part, InsertionPoint place) {
        return Edit.deciding("Move", part, (document, element) -> {
            InsertionPoint exact = place;
            if (place.side() == InsertionPoint.Side.INSIDE) {
                Element owner = Edit.locate(place.anchor(), document);
                Element group = element.is(ScoringParts.FILTER)
                        ? owner.child(ScoringParts.FILTERS).orElse(owner)
                        : owner;
                exact = lastPlaceIn(group, element.tag());
            }
            return exact.anchor().equals(part)
                    ? Edit.pointingAt(element)
                    : DefinitionEdits.movePart("Move", part, exact);
        });
    }

    private static InsertionPoint lastPlaceIn(Element owner, String tag) {
        return InsertionPoint.afterLast(owner.children(tag))
                .or(() -> owner.child(MachineParts.DO).map(InsertionPoint::before))
                .orElseGet(() -> InsertionPoint.inside(owner));
    }

    /** Points at an element's one {@code Do}, {@code Target} or the like, which it adds if there is none. */
    public static Edit ensure(Address owner, ElementTemplate part) {
        String label = "Add " + part.tag().toLowerCase(Locale.ROOT);
        return Edit.of(label, owner, (document, found) -> ensure(document, found, Ids.givenThroughout(part, document)));
    }

    /** Says how a picker chooses. */
    public static Edit setPicker(Address target, String type) {
        ElementTemplate consideration = ElementTemplate.of(ScoringParts.CONSIDERATION);
        return Edit.of("Set picker", target, (document, element) -> holderOf(consideration, document, element))
                .then(picker -> ValueEdits.set(Address.of(picker), "Type", type));
    }

    /** Gives a target another source. What only the old one could use goes; its name, notes and offsets stay. */
    public static Edit setSource(Address target, ElementTemplate source, Declarations declarations) {
        return Edit.of("Set source", target, (document, element) -> {
            String type = requireNonNull(source.attributes().get("Type"));
            if (TargetChoice.isFirst(type, declarations)) {
                return TargetChoice.isFirst(element.value("Type"), declarations)
                        ? new Result(document, element.start())
                        : TargetChoice.putInFirst(target).applyTo(document);
            }
            List<Edit> steps = new ArrayList<>();
            declarations.parametersOf(element, ScoringParts.TARGET).stream()
                    .filter(old -> !element.value("Type").equalsIgnoreCase(type)
                            || !old.name().equals("Radius"))
                    .forEach(old -> steps.add(ValueEdits.setArgument(target, old.name(), "")));
            if (element.value("Name").equals(TargetChoice.NEAREST_ENEMY)) {
                steps.add(ValueEdits.set(target, "Name", ""));
            }
            source.attributes().forEach((name, value) -> steps.add(ValueEdits.set(target, name, value)));
            return Edit.applyAll(Splices.removeAll(document, lostWith(element, type)), steps, target);
        });
    }

    /** Returns the parts of a target that a source of some type has no use for, last first. */
    public static List<Element> lostWith(Element target, String type) {
        List<Element> lost = new ArrayList<>();
        for (Element part : target.children()) {
            boolean ofPicker = part.is(ScoringParts.FILTERS, ScoringParts.PICKER);
            boolean ignored = part.has(Trait.TARGET)
                    && BuiltInType.find(Namespace.TARGET, type)
                            .filter(source -> !source.has(BuiltInType.Trait.TAKES_TARGET))
                            .isPresent();
            boolean wasTried = part.has(Trait.TARGET)
                    && target.children(ScoringParts.TARGET).size() > 1;
            if (ignored || wasTried || (ofPicker && !new TargetChoice(type, "").isPicker())) {
                lost.add(0, part);
            }
        }
        return lost;
    }

    /** Gives a curve or a polygon these points, changing only the lines that differ. */
    public static Edit setPoints(Address owner, List<Point> points) {
        return Edit.of("Change shape", owner, (document, element) -> {
            Document edited = document;
            while (Edit.locate(owner, edited).children(ScoringParts.POINT).size() != points.size()) {
                edited = addOrRemovePoint(edited, Edit.locate(owner, edited), points);
            }
            for (int i = 0; i < points.size(); i++) {
                Address point = Address.of(
                        Edit.locate(owner, edited).children(ScoringParts.POINT).get(i));
                edited = setNumber(edited, point, "X", points.get(i).x());
                edited = setNumber(edited, point, "Y", points.get(i).y());
            }
            return new Result(edited, element.start());
        });
    }

    private static Document addOrRemovePoint(Document document, Element owner, List<Point> wanted) {
        List<Element> elements = owner.children(ScoringParts.POINT);
        List<Point> written = FixedCurve.pointsIn(owner);
        int same = 0;
        while (same < Math.min(written.size(), wanted.size())
                && written.get(same).equals(wanted.get(same))) {
            same++;
        }
        if (written.size() > wanted.size()) {
            return Splices.remove(document, elements.get(same)).document();
        }
        ElementTemplate point = point(wanted.get(same).x(), wanted.get(same).y());
        Result added = same == elements.size()
                ? append(document, owner, point)
                : DefinitionEdits.addPart("", InsertionPoint.before(elements.get(same)), point)
                        .applyTo(document);
        return added.document();
    }

    static ElementTemplate point(double x, double y) {
        return ElementTemplate.of(ScoringParts.POINT).with("X", Numbers.text(x)).with("Y", Numbers.text(y));
    }

    /** Leaves a number as it was spelt if it is the same. */
    private static Document setNumber(Document document, Address element, String name, double value) {
        return Edit.locate(element, document).number(name, Double.NaN) == value
                ? document
                : ValueEdits.set(element, name, Numbers.text(value)).madeOf(document);
    }

    private static Result holderOf(ElementTemplate part, Document document, Element owner) {
        boolean isFilter = part.is(ScoringParts.FILTER);
        if (owner.has(Trait.TARGET) && (isFilter || part.is(ScoringParts.CONSIDERATION) || part.is(SetParts.INCLUDE))) {
            if (!owner.has(BuiltInType.Trait.PICKS)) {
                throw new EditRefused(
                        "Only a picker has candidates. Make the source an entity picker or a position picker first.");
            }
            return ensure(document, owner, ElementTemplate.of(isFilter ? ScoringParts.FILTERS : ScoringParts.PICKER));
        }
        return isFilter && !owner.is(ScoringParts.FILTERS)
                ? ensure(document, owner, ElementTemplate.of(ScoringParts.FILTERS))
                : new Result(document, owner.start());
    }

    private static Result ensure(Document document, Element owner, ElementTemplate part) {
        List<Element> existing = owner.children(part.tag());
        return existing.isEmpty()
                ? append(document, owner, part)
                : new Result(document, existing.get(0).start());
    }

    private static Result append(Document document, Element owner, ElementTemplate part) {
        // Options and considerations are in one list with the sets that are included among them.
        boolean isMember = part.is(ScoringParts.OPTION) || part.is(ScoringParts.CONSIDERATION);
        int place =
                ORDER.stream().map(ElementType::name).toList().indexOf(isMember ? SetParts.INCLUDE.name() : part.tag());
        return Splices.amongParts(
                document, owner, part, ORDER.subList(0, place + 1).toArray(ElementType[]::new));
    }
}
