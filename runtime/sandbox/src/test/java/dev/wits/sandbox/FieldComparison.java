package dev.wits.sandbox;

import dev.wits.runtime.Entity;
import dev.wits.runtime.Saveable;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.world.body.Spot;
import dev.wits.world.path.PathQuery;
import dev.wits.world.sense.Fact;
import dev.wits.world.sense.Sensor;
import dev.wits.world.spatial.TrackedBody;
import dev.wits.world.state.DebugMark;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Compares two games by every field of the kit and the sandbox. So a field that is added and not saved fails {@link
 * RestoreTest}, until it is saved or is listed here as one that need not be.
 */
final class FieldComparison {
    /** Overwritten before each use. */
    private static final String SCRATCH = """
            SpatialHash.found Senses.scratch Senses.fetched Steering.scratch Steering.fetched Steering.anyGone
            SteeringAgent.seconds SteeringAgent.turned SteeringAgent.halted SteeringAgent.share TrackedBody.givenFor
            KitState.proximity Senses.proximity KitState.ranks LineOfSight.viewer LineOfSight.subject
            Pathfinder.goal Pathfinder.immediate Pathfinder.sliced GridSearch.cameBy GridSearch.reached
            GridSearch.arrivals OpenList.heap OpenList.ready Kit.painter
            Steering.footing Steering.probe PathService.listed PathService.fetched
            InfluenceMap.sums InfluenceMap.seen Surface.start Surface.end MeshFloor.footing
            Tracer.polygon Tracer.wall Tracer.crossed
            KitState.slotSearch Claim.view Offers.sought""";

    /** Worked out again from what is saved, or counts that only tell when to do that. */
    private static final String CACHES = """
            Pathfinder.regions Pathfinder.areaSearch Pathfinder.latestAreas Pathfinder.version GridGround.distanceFields
            KitState.markers GridGround.gridSave NavGrid.version NavmeshTiles.version Route.version Glide.version
            SquadMember.hasLapsedOrder MeshWorld.solids Reachability.reached Reachability.starts
            KitRegions.joined KitRegions.joinedIn""";

    /** Comes from the files. */
    private static final String GIVEN =
            "Kit.level NavGrid.plan Arena.cast ActorTemplate.billing KitRegions.scenario KitRegions.ofLevel";

    private static final Set<String> UNSAVED = Set.of((SCRATCH + " " + CACHES + " " + GIVEN).split("\\s+"));

    private final Set<Object> visited = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Deque<Pair> pending = new ArrayDeque<>();
    private final Set<String> differences = new TreeSet<>();
    private final Set<Class<?>> compared;

    private record Pair(String field, Object left, Object right) {}

    private FieldComparison(Set<Class<?>> compared) {
        this.compared = compared;
    }

    /** Returns the fields that differ, and adds the classes that it came across to a set. */
    static Set<String> differences(Simulation left, Simulation right, Set<Class<?>> compared) {
        FieldComparison comparison = new FieldComparison(compared);
        comparison.pending.add(new Pair("world", left.world(), right.world()));
        comparison.pending.add(new Pair("held", heldIn(left), heldIn(right)));
        while (!comparison.pending.isEmpty()) {
            Pair pair = comparison.pending.remove();
            comparison.compare(pair.field(), present(pair.left()), present(pair.right()));
        }
        return comparison.differences;
    }

    /** Returns what the running actions hold. */
    private static List<Object> heldIn(Simulation game) {
        return game.agents().stream()
                .flatMap(agent -> Arrays.stream(((LiveAgent) agent).refs))
                .filter(Saveable.class::isInstance)
                .map(state -> state.getClass().getSimpleName().equals("Slot") ? read(state, "content") : state)
                .filter(Objects::nonNull)
                .toList();
    }

    /** Returns null for what is on its way out, which a save leaves out. */
    private static Object present(Object value) {
        boolean isLeaving = (value instanceof Entity entity && !entity.exists())
                || (value instanceof TrackedBody tracked && !tracked.stays())
                || (value instanceof Fact fact && !fact.subject().stays())
                || (value instanceof DebugMark mark && !mark.maker().stays())
                || (value instanceof Sensor && read(value, "off").equals(true))
                || (value instanceof PathQuery query && List.of().equals(query.answer()))
                || Map.of().equals(value);
        return isLeaving ? null : value;
    }

    private void compare(String field, Object left, Object right) {
        if (left == null || right == null) {
            require(field, left == null && right == null);
        } else if (left instanceof TrackedBody tracked && tracked.serial() != ((TrackedBody) right).serial()) {
            differences.add(field);
        } else if (left instanceof Entity entity) {
            require(field, entity.id() == ((Entity) right).id());
        } else if (left instanceof Map<?, ?>
                || left instanceof Collection<?>
                || left.getClass().isArray()) {
            List<?> lefts = itemsOf(left);
            List<?> rights = itemsOf(right);
            require(field, lefts.size() == rights.size());
            for (int i = 0; i < Math.min(lefts.size(), rights.size()); i++) {
                pending.add(new Pair(field, lefts.get(i), rights.get(i)));
            }
        } else if (left instanceof Map.Entry<?, ?> entry) {
            pending.add(new Pair(field, entry.getKey(), ((Map.Entry<?, ?>) right).getKey()));
            pending.add(new Pair(field, entry.getValue(), ((Map.Entry<?, ?>) right).getValue()));
        } else if (left instanceof Number
                || left instanceof Boolean
                || left instanceof String
                || left instanceof Enum<?>
                || left instanceof BitSet
                || left instanceof Spot) {
            require(field, left.equals(right));
        } else if (left.getClass().getName().matches("dev\\.wits\\.(world|sandbox)\\..*")
                && !left.getClass().isHidden()) {
            require(field, left.getClass() == right.getClass());
            if (left.getClass() == right.getClass() && visited.add(left)) {
                compareFields(left, right);
            }
        }
    }

    private void compareFields(Object left, Object right) {
        for (Class<?> type = left.getClass(); type.getName().startsWith("dev.wits"); type = type.getSuperclass()) {
            compared.add(type);
            for (Field field : type.getDeclaredFields()) {
                String name = type.getSimpleName() + "." + field.getName();
                if (!Modifier.isStatic(field.getModifiers()) && !UNSAVED.contains(name)) {
                    pending.add(new Pair(name, read(left, field), read(right, field)));
                }
            }
        }
    }

    private static List<?> itemsOf(Object container) {
        if (container instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .filter(entry -> present(entry.getKey()) != null && present(entry.getValue()) != null)
                    .sorted(Comparator.comparingInt(entry -> entry.getKey().hashCode()))
                    .toList();
        }
        if (container instanceof Collection<?> items) {
            Stream<?> present = items.stream().filter(item -> present(item) != null);
            return (items.getClass() == HashSet.class
                            ? present.sorted(Comparator.comparingInt(Object::hashCode))
                            : present)
                    .toList();
        }
        return IntStream.range(0, Array.getLength(container))
                .mapToObj(i -> Array.get(container, i))
                .toList();
    }

    private void require(String field, boolean isSame) {
        if (!isSame) {
            differences.add(field);
        }
    }

    private static Object read(Object owner, String field) {
        return read(
                owner,
                Arrays.stream(owner.getClass().getDeclaredFields())
                        .filter(each -> each.getName().equals(field))
                        .findFirst()
                        .orElseThrow());
    }

    private static Object read(Object owner, Field field) {
        try {
            field.setAccessible(true);
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new LinkageError(field + " cannot be read", e);
        }
    }
}
