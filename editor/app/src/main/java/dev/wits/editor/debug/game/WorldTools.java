package dev.wits.editor.debug.game;

import dev.wits.editor.theme.Widgets;
import dev.wits.editor.world.DrawnBody;
import dev.wits.editor.world.WorldMap;
import dev.wits.editor.world.ZoomedMap;
import dev.wits.protocol.message.Ability;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.protocol.message.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import javafx.application.Platform;
import javafx.event.EventHandler;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Cursor;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** Turns clicks, drags and keys in the world into what they do to the game. */
final class WorldTools {
    /** The width that the strip takes from the world, in pixels. */
    private static final double STRIP_ROOM = 96;

    private final WorldMap map;
    private final Debugger debugger;
    private final LiveControls controls;
    private final LongConsumer follow;
    private final Consumer<AgentInfo> findUsages;
    private final WorldToolStrip strip;
    private final WorldHint hint = new WorldHint();
    private final SteeringKeys keys;
    private final ContextMenu menu = new ContextMenu();
    private WorldTool tool = WorldTool.SELECT;

    WorldTools(WorldMap map, Debugger debugger, LongConsumer follow, Consumer<AgentInfo> findUsages) {
        this.map = map;
        this.findUsages = findUsages;
        this.debugger = debugger;
        this.follow = follow;
        controls = debugger.controls();
        keys = new SteeringKeys(way -> controls.steer(way.getX(), way.getY()));
        strip = new WorldToolStrip(this::choose, map::toggleLayers);
        map.addOverlay(strip, Pos.TOP_RIGHT);
        map.addOverlay(hint, Pos.BOTTOM_LEFT);
        map.setMargins(new Insets(ZoomedMap.BAR, STRIP_ROOM, ZoomedMap.BAR, 0));
        map.setOnContextMenuRequested(this::showMenu);
        map.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> menu.hide());
        map.addEventHandler(KeyEvent.KEY_PRESSED, this::pressed);
        map.addEventHandler(KeyEvent.KEY_RELEASED, keys::released);
        EventHandler<KeyEvent> anywhere = this::pressedAnywhere;
        map.sceneProperty().subscribe((before, now) -> {
            if (before != null) {
                before.removeEventFilter(KeyEvent.KEY_PRESSED, anywhere);
            }
            if (now != null) {
                now.addEventFilter(KeyEvent.KEY_PRESSED, anywhere);
            }
        });
        map.focusedProperty().subscribe(() -> {
            keys.releaseAll();
            refresh();
        });
    }

    /** Shows what the game now offers. */
    void refresh() {
        if (!tool.isOfferedBy(controls)) {
            tool = WorldTool.SELECT;
        }
        strip.show(tool, controls);
        strip.setVisible(debugger.game().isPresent());
        OptionalLong steered = controls.controlled();
        if (steered.isEmpty()) {
            keys.releaseAll();
        }
        if (steered.isPresent() && tool == WorldTool.SELECT) {
            String name = map.nameOf(steered.getAsLong());
            hint.show(
                    map.isFocused() ? "You are " + name + "." : "Click the world to steer " + name + ".",
                    List.of(),
                    map.isFocused());
        } else {
            hint.show(hintOfTool(), tool == WorldTool.SPAWN ? controls.kinds() : List.of(), false);
        }
    }

    private String hintOfTool() {
        if (debugger.game().isEmpty()) {
            return "";
        }
        return tool == WorldTool.SELECT && canDrag() ? "Click a body to follow it, or drag it to move it." : tool.hint;
    }

    private void choose(WorldTool chosen) {
        tool = chosen;
        hint.refuse("");
        map.requestFocus();
        refresh();
    }

    /** Escape puts the tool down wherever the keyboard is, or a later click on a body might remove it. */
    private void pressedAnywhere(KeyEvent key) {
        if (key.getCode() == KeyCode.ESCAPE && tool != WorldTool.SELECT && !map.isFocusWithin()) {
            tool = WorldTool.SELECT;
            hint.refuse("");
            refresh();
        }
    }

    private void pressed(KeyEvent key) {
        if (key.getCode() == KeyCode.ESCAPE && tool != WorldTool.SELECT) {
            key.consume();
            choose(WorldTool.SELECT);
        } else if (key.getCode() == KeyCode.ESCAPE && controls.controlled().isPresent()) {
            key.consume();
            controls.release();
        } else if (controls.controlled().isPresent()) {
            keys.pressed(key);
        }
    }

    Optional<Runnable> actionAt(Point2D pixel) {
        Optional<DrawnBody> body = map.bodyAt(pixel);
        Place place = map.placeAt(pixel);
        return switch (tool) {
            case SELECT -> body.map(this::following);
            case MOVE ->
                body.map(this::following).or(() -> debugger.followed().map(agent -> moving(agent.id(), place)));
            case SPAWN -> Optional.of(spawning(hint.kind(), place));
            case REMOVE -> body.map(this::removing);
            case HURT -> body.map(this::hurting);
            case NOISE -> Optional.of(sounding(place));
            case CONTROL -> body.map(this::controlling);
        };
    }

    Cursor cursorAt(Point2D pixel) {
        boolean isOnBody = map.bodyAt(pixel).isPresent();
        if (tool.takesPlace() && !(tool == WorldTool.MOVE && isOnBody)) {
            return Cursor.CROSSHAIR;
        }
        return isOnBody ? Cursor.HAND : Cursor.DEFAULT;
    }

    /** In the past a body is not where it would be picked up from. */
    private boolean canDrag() {
        return controls.offers(Ability.MOVE)
                && debugger.game().filter(GameState::isPresent).isPresent();
    }

    Optional<ZoomedMap.Carry> carryFrom(Point2D pixel) {
        boolean carries = canDrag() && (tool == WorldTool.SELECT || tool == WorldTool.MOVE);
        return map.bodyAt(pixel).filter(body -> carries).map(body -> new ZoomedMap.Carry() {
            @Override
            public void over(Point2D to) {
                controls.drag(body.entity(), map.placeAt(to));
            }

            @Override
            public void drop(Point2D to) {
                moving(body.entity(), map.placeAt(to)).run();
            }
        });
    }

    private void showMenu(ContextMenuEvent event) {
        event.consume();
        if (!map.equals(event.getTarget())) {
            return;
        }
        Point2D pixel = new Point2D(event.getX(), event.getY());
        List<MenuItem> items = map.bodyAt(pixel).map(this::itemsFor).orElseGet(() -> itemsFor(map.placeAt(pixel)));
        if (controls.offers(Ability.NOISE)) {
            items.add(Widgets.menuItem("Make a noise here", sounding(map.placeAt(pixel))));
        }
        map.bodyAt(pixel)
                .flatMap(body -> debugger.game().flatMap(game -> game.agent(body.entity())))
                .ifPresent(agent -> items.addAll(List.of(
                        new SeparatorMenuItem(), Widgets.menuItem("Find usages", () -> findUsages.accept(agent)))));
        menu.getItems().setAll(items);
        menu.show(map, event.getScreenX(), event.getScreenY());
    }

    private List<MenuItem> itemsFor(DrawnBody body) {
        String name = map.nameOf(body.entity());
        List<MenuItem> items = new ArrayList<>();
        if (body.isAgent()) {
            items.add(Widgets.menuItem("Follow " + name, following(body)));
        }
        if (controls.controlled().equals(OptionalLong.of(body.entity()))) {
            items.add(Widgets.menuItem("Let go of " + name, controls::release));
        } else if (controls.offers(Ability.CONTROL)) {
            items.add(Widgets.menuItem("Control " + name, controlling(body)));
        }
        if (controls.offers(Ability.HURT)) {
            items.add(Widgets.menuItem("Hurt " + name, hurting(body)));
        }
        if (controls.offers(Ability.REMOVE)) {
            items.add(Widgets.menuItem("Remove " + name, removing(body)));
        }
        return items;
    }

    private List<MenuItem> itemsFor(Place place) {
        List<MenuItem> items = new ArrayList<>();
        Optional<AgentInfo> followed = debugger.followed();
        if (controls.offers(Ability.MOVE) && followed.isPresent()) {
            items.add(Widgets.menuItem(
                    "Move " + followed.get().name() + " here",
                    moving(followed.get().id(), place)));
        }
        if (controls.offers(Ability.SPAWN) && !controls.kinds().isEmpty()) {
            Menu spawn = new Menu("Spawn here");
            controls.kinds().forEach(kind -> spawn.getItems().add(Widgets.menuItem(kind, spawning(kind, place))));
            items.add(spawn);
        }
        return items;
    }

    private Runnable following(DrawnBody body) {
        return touching(refused -> {
            if (!body.isAgent()) {
                refused.accept(map.nameOf(body.entity()) + " has no behaviour to follow.");
                return;
            }
            follow.accept(body.entity());
            if (controls.controlled().isPresent()) {
                // Another behaviour's graph takes the keyboard as it opens.
                Platform.runLater(map::requestFocus);
            }
        });
    }

    private Runnable moving(long entity, Place place) {
        return touching(refused -> controls.move(entity, place, refused));
    }

    private Runnable spawning(String kind, Place place) {
        return touching(refused -> controls.spawn(kind, place, refused));
    }

    private Runnable removing(DrawnBody body) {
        return touching(refused -> controls.remove(body.entity(), refused));
    }

    private Runnable hurting(DrawnBody body) {
        return touching(refused -> controls.hurt(body.entity(), refused));
    }

    private Runnable sounding(Place place) {
        return touching(refused -> controls.makeNoise(place, refused));
    }

    /** The tool goes back to Select, so that another agent can be followed while this one is steered. */
    private Runnable controlling(DrawnBody body) {
        return touching(refused -> {
            choose(WorldTool.SELECT);
            controls.takeControl(body.entity(), refused);
        });
    }

    /** Takes away the last refusal, and shows any new one. */
    private Runnable touching(Consumer<Consumer<String>> touch) {
        return () -> {
            hint.refuse("");
            touch.accept(hint::refuse);
        };
    }
}
