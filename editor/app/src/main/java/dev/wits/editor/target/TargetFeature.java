package dev.wits.editor.target;

import dev.wits.editor.canvas.GraphCommands;
import dev.wits.editor.canvas.GraphPage;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.NewDefinitions;
import dev.wits.editor.session.PageCommands;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.world.WorldMap;
import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.value.ValueType;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.scoring.ScoringEdits;
import dev.wits.workspace.scoring.ScoringPalette;
import java.util.Optional;

/** Gives a window the target's page, and the commands that lead to it and work its map. */
public final class TargetFeature {
    private TargetFeature() {}

    public static void install(Workbench bench) {
        bench.theme().addStyles(WorldMap.class, "world.css");
        bench.navigator().register(TargetPage::shows, target -> new TargetPage(target, bench));
        NewDefinitions.offer(bench, "target", "", ScoringPalette.NEW_TARGET);
        GraphCommands.in(bench, Slot.ADD)
                .addOn("Edit target", "", page -> holder(bench), (page, holder) -> edit(bench.session(), page, holder));
        PageCommands<MapPanel> map = new PageCommands<>(
                bench.commands(),
                Slot.PANELS,
                () -> bench.page(TargetPage.class).map(TargetPage::map));
        map.add(MapPanel.ADD_DUMMY, "", MapPanel::addDummy);
        map.add(MapPanel.ADD_MARKER, "", MapPanel::addMarker);
        map.add(MapPanel.ADD_WALL, "", MapPanel::addWall);
        map.add(
                MapPanel.REMOVE,
                "",
                panel -> panel.view().canRemove(),
                panel -> panel.view().removeSelected());
        map.add(MapPanel.RESET, "", MapPanel::reset);
    }

    /** Returns what is selected, if it has a target or a use for one. */
    private static Optional<Element> holder(Workbench bench) {
        Declarations declarations = bench.declarations();
        return bench.session()
                .selected()
                .filter(element -> !element.children(ScoringParts.TARGET).isEmpty()
                        || element.type()
                                .filter(type -> wantsTarget(element, type, declarations))
                                .isPresent());
    }

    private static boolean wantsTarget(Element element, ElementType type, Declarations declarations) {
        if (type.equals(TreeNodes.ACTION)) {
            return declarations.parametersOf(element, type).stream()
                    .anyMatch(parameter -> parameter.type().equals(ValueType.TARGET)
                            && parameter.form() == AttributeType.Form.VALUE
                            && element.attribute(parameter.name()).isEmpty());
        }
        boolean ignoresIt = declarations
                .variantNamedBy(element, type)
                .filter(variant -> !variant.has(BuiltInType.Trait.TAKES_TARGET))
                .isPresent();
        return type.parts().contains(ScoringParts.TARGET) && !ignoresIt;
    }

    private static void edit(EditorSession session, GraphPage<?> page, Element holder) {
        // A filter or a ring is centred on the agent until it is told otherwise, so that is where its target starts.
        ElementTemplate fresh = holder.is(ScoringParts.FILTER) || holder.has(Trait.TARGET)
                ? ElementTemplate.of(ScoringParts.TARGET).with("Type", BuiltInType.SELF.name())
                : ScoringPalette.NEW_TARGET;
        holder.child(ScoringParts.TARGET)
                .map(Address::of)
                .or(() -> session.apply(ScoringEdits.ensure(Address.of(holder), fresh)))
                .ifPresent(page::goInto);
    }
}
