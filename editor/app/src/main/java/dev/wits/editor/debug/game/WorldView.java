package dev.wits.editor.debug.game;

import dev.wits.editor.refactor.Usages;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.world.Pickers;
import dev.wits.editor.world.ShownGame;
import dev.wits.editor.world.WorldMap;
import dev.wits.protocol.NodeIndex;
import dev.wits.protocol.message.Decision;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.function.UnaryOperator;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;

/** The game from above, with the candidates of one of the followed agent's pickers. Its tools reach into the game. */
public final class WorldView extends WorldMap {
    private final Debugger debugger;
    private final WorldTools tools;
    private final EditorSession session;

    /** The picker that is open or selected. */
    private Optional<Element> picker = Optional.empty();

    public WorldView(Workbench bench, Debugger debugger, LongConsumer follow) {
        super(bench.theme(), "world");
        this.debugger = debugger;
        tools = new WorldTools(
                this,
                debugger,
                follow,
                agent -> bench.session()
                        .outline()
                        .behavior(agent.behavior())
                        .ifPresent(behavior -> Usages.show(bench, Address.of(behavior))));
        this.session = bench.session();
        debugger.watch(this::showGame);
        debugger.watch(tools::refresh);
        session.watch(this::attend);
    }

    private void attend() {
        picker = session.selected().flatMap(selected -> Pickers.pickerAt(selected, session.outline()));
        showGame();
    }

    private void showGame() {
        ShownGame sight = InspectionTools.sightOf(debugger).orElse(null);
        if (sight == null) {
            show(null, List.of(), "");
            return;
        }
        Optional<String> shown = picker.map(
                        target -> Pickers.lastTried(target, sight, session.outline(), (tried, found) -> {}))
                .map(new NodeIds()::keyOf);
        Optional<Decision> decision = shown.isPresent() ? sight.mind().decision(shown.get()) : Pickers.latest(sight);
        UnaryOperator<String> label =
                key -> labelOf(key, sight.snapshot().version().index());
        show(
                sight,
                decision.map(pick -> Pickers.finalCandidatesOf(pick, sight)).orElse(List.of()),
                decision.map(made -> label.apply(made.node()) + " at tick " + made.tick())
                        .or(() -> shown.map(key -> label.apply(key) + ": no pick seen yet"))
                        .orElse(""));
    }

    /** A picker without a name goes by that of what it is in. */
    private static String labelOf(String key, NodeIndex index) {
        return index.find(key)
                .flatMap(target -> target.value("Name").isEmpty() ? target.parent() : Optional.of(target))
                .map(NodeIndex::label)
                .orElse("This picker");
    }

    @Override
    protected Optional<Runnable> actionAt(Point2D pixel) {
        return tools.actionAt(pixel);
    }

    @Override
    protected Optional<Carry> carryFrom(Point2D pixel) {
        return tools.carryFrom(pixel);
    }

    @Override
    protected Cursor cursorAt(Point2D pixel) {
        return tools.cursorAt(pixel);
    }
}
