package dev.wits.importers.btcpp;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * How BehaviorTree.CPP ticks a node, down to when it is reset. Its scripts are {@code key == n} and {@code key := n}. It departs from
 * the library as the importer's warnings say: a loop begins each run on a new tick, and no sequence pauses.
 */
final class BtcppModel {
    enum Result {
        SUCCESS,
        FAILURE,
        RUNNING,
        SKIPPED,
        IDLE;

        boolean isEnding() {
            return this == SUCCESS || this == FAILURE;
        }
    }

    /** Runs the leaves, which go by number. */
    interface Leaves {
        Result tick(int leaf, Map<String, Integer> keys);

        void halt(int leaf);
    }

    /** What all the nodes of a tree share. */
    record Context(int version, Map<String, Integer> keys, Leaves game) {}

    final String id;
    final Map<String, String> ports = new HashMap<>();
    final List<BtcppModel> children = new ArrayList<>();

    private final Context context;
    private final Map<Integer, Result> ended = new HashMap<>();
    private Result status = Result.IDLE;
    private int place;
    private int skipped;

    BtcppModel(String id, Context context) {
        this.id = id;
        this.context = context;
    }

    void tickAsRoot() {
        if (tick().isEnding()) {
            status = Result.IDLE;
        }
    }

    private Result tick() {
        Result result;
        boolean isIdle = status == Result.IDLE;
        if (isIdle && holds("_failureIf")) {
            result = Result.FAILURE;
        } else if (isIdle && holds("_successIf")) {
            result = Result.SUCCESS;
        } else if (isIdle && holds("_skipIf")) {
            result = Result.SKIPPED;
        } else if (!status.isEnding() && ports.containsKey("_while") && !holds("_while")) {
            reset();
            result = Result.SKIPPED;
        } else {
            result = work();
        }
        if (result.isEnding()) {
            run(result == Result.SUCCESS ? "_onSuccess" : "_onFailure");
            run("_post");
        }
        status = result == Result.SKIPPED ? status : result;
        return result;
    }

    private boolean holds(String port) {
        String[] sides = ports.getOrDefault(port, "").split(" == ", 2);
        return sides.length == 2 && context.keys.get(sides[0]) == Integer.parseInt(sides[1]);
    }

    private void run(String port) {
        String[] sides = ports.getOrDefault(port, "").split(" := ", 2);
        if (sides.length == 2) {
            context.keys.put(sides[0], Integer.parseInt(sides[1]));
        }
    }

    private int number(String port) {
        return Integer.parseInt(ports.get(port));
    }

    private void reset() {
        if (status == Result.RUNNING) {
            if (id.equals("Act")) {
                context.game.halt(number("leaf"));
            }
            children.forEach(BtcppModel::reset);
            place = id.equals("SequenceWithMemory") ? place : 0;
            if (!id.equals("RunOnce")) {
                ended.clear();
            }
            run("_onHalted");
        }
        status = Result.IDLE;
    }

    private Result end(Result result) {
        children.forEach(BtcppModel::reset);
        place = 0;
        return result;
    }

    private Result work() {
        if (children.isEmpty()) {
            return context.game.tick(number("leaf"), context.keys);
        }
        if (id.equals("RunOnce") && !ended.isEmpty()) {
            return ports.get("then_skip").equals("true") ? Result.SKIPPED : ended.get(0);
        }
        if (id.equals("Precondition") && place == 0 && !holds("if")) {
            return Result.valueOf(ports.get("else"));
        }
        skipped = status == Result.IDLE ? 0 : skipped;
        status = id.equals("Precondition") ? status : Result.RUNNING;
        return switch (id) {
            case "Sequence", "SequenceStar", "SequenceWithMemory" -> inOrder(Result.SUCCESS);
            case "Fallback" -> inOrder(Result.FAILURE);
            case "ReactiveSequence" -> reactively(Result.SUCCESS);
            case "ReactiveFallback" -> reactively(Result.FAILURE);
            case "Parallel", "ParallelAll" -> atOnce();
            case "IfThenElse", "WhileDoElse", "Switch2" -> branch();
            default -> decorate(children.get(0).tick());
        };
    }

    private Result inOrder(Result goOn) {
        for (; place < children.size(); place++) {
            Result result = children.get(place).tick();
            if (result == Result.SKIPPED) {
                skipped++;
            } else if (result == Result.FAILURE && id.matches("Sequence.+")) {
                children.subList(place, children.size()).forEach(BtcppModel::reset);
                return result;
            } else if (result != goOn) {
                return result == Result.RUNNING ? result : end(result);
            }
        }
        Result result = end(skipped == children.size() ? Result.SKIPPED : goOn);
        skipped = 0;
        return result;
    }

    private Result reactively(Result goOn) {
        boolean allSkipped = true;
        for (BtcppModel child : children) {
            Result result = child.tick();
            allSkipped &= result == Result.SKIPPED;
            if (result == Result.RUNNING) {
                children.stream().filter(other -> other != child).forEach(BtcppModel::reset);
                return result;
            } else if (result == Result.SKIPPED) {
                child.reset();
            } else if (result != goOn) {
                return end(result);
            }
        }
        return end(allSkipped ? Result.SKIPPED : goOn);
    }

    private Result atOnce() {
        int size = children.size();
        String suffix = context.version == 4 ? "_count" : "_threshold";
        int skips = 0;
        for (int i = 0; i < size; i++) {
            Result result =
                    ended.containsKey(i) ? ended.get(i) : children.get(i).tick();
            skips += result == Result.SKIPPED ? 1 : 0;
            if (result.isEnding()) {
                ended.put(i, result);
            }
            int counted = context.version == 4 ? size : i;
            if (id.equals("Parallel")) {
                int needed = threshold("success" + suffix);
                int excused = number("success" + suffix) < 0 ? skips : 0;
                int failures = count(Result.FAILURE, counted);
                if (count(Result.SUCCESS, counted) + excused >= needed) {
                    return decide(Result.SUCCESS);
                } else if (size - failures < needed || failures == threshold("failure" + suffix)) {
                    return decide(Result.FAILURE);
                }
            }
        }
        if (id.equals("ParallelAll") && skips < size && skips + ended.size() == size) {
            return decide(count(Result.FAILURE, size) >= threshold("max_failures") ? Result.FAILURE : Result.SUCCESS);
        }
        return skips == size ? Result.SKIPPED : Result.RUNNING;
    }

    private int threshold(String port) {
        return number(port) < 0 ? Math.max(0, children.size() + number(port) + 1) : number(port);
    }

    private int count(Result result, int lastChild) {
        return (int) ended.entrySet().stream()
                .filter(child -> child.getKey() <= lastChild && child.getValue() == result)
                .count();
    }

    private Result decide(Result result) {
        ended.clear();
        return end(result);
    }

    private Result branch() {
        int chosen = place;
        if (id.equals("Switch2")) {
            chosen = context.keys.get("a");
        } else if (place == 0 || id.equals("WhileDoElse")) {
            Result test = children.get(0).tick();
            if (test == Result.RUNNING) {
                return test;
            }
            chosen = test == Result.SUCCESS ? 1 : 2;
        }
        if (place != chosen && (place != 0 || id.equals("Switch2"))) {
            children.get(place).reset();
        }
        place = chosen;
        Result result = children.get(chosen).tick();
        return result == Result.RUNNING || (result == Result.SKIPPED && id.equals("Switch2")) ? result : end(result);
    }

    private Result decorate(Result result) {
        boolean isLoop = id.matches("Repeat|Retry.*");
        if (result.isEnding() || (isLoop && result == Result.SKIPPED)) {
            children.get(0).reset();
        }
        if (id.equals("Precondition")) {
            place = result == Result.RUNNING ? 1 : 0;
        }
        if (id.startsWith("KeepRunning")) {
            return result == Result.FAILURE ? result : Result.RUNNING;
        }
        if (!result.isEnding()) {
            place = isLoop && result == Result.SKIPPED ? 0 : place;
            return result;
        }
        if (id.equals("RunOnce")) {
            ended.put(0, result);
        }
        boolean goesRound = isLoop && result == (id.equals("Repeat") ? Result.SUCCESS : Result.FAILURE);
        return switch (id) {
            case "Inverter" -> result == Result.SUCCESS ? Result.FAILURE : Result.SUCCESS;
            case "ForceSuccess" -> Result.SUCCESS;
            case "ForceFailure" -> Result.FAILURE;
            default -> goesRound && ++place < 2 ? Result.RUNNING : end(result);
        };
    }
}
