package dev.wits.world.palette;

import dev.wits.Library;
import dev.wits.runtime.Agent;
import dev.wits.runtime.EventSetup;
import dev.wits.runtime.Setup;
import dev.wits.world.scene.Scene;
import java.util.function.Function;

/** Everything that the kit offers, in the order of the editor's palette.
 *
 * @param scenes finds an agent's scene
 */
public record Palette(Function<Agent, Scene> scenes) {

    public void addTo(Library.Builder builder) {
        builder.action("MoveTo", made(Moving::moveTo))
                .action("MoveToMarker", made(Moving::moveToMarker))
                .action("Wander", made(Moving::wander))
                .action("Flee", made(Moving::flee))
                .action("FindMarker", made(Wayfinding::findMarker))
                .action("NextMarker", made(Wayfinding::nextMarker))
                .action("See", made(Sensing::see))
                .action("Hear", made(Sensing::hear))
                .action("Smell", made(Sensing::smell))
                .action("Touch", made(Sensing::touch))
                .action("Cheat", made(Sensing::cheat))
                .action("FindEnemy", made(Glancing::findEnemy))
                .action("LookAround", made(Glancing::lookAround))
                .action("MakeNoise", made(Glancing::makeNoise))
                .action("Recall", made(Recalling::recall))
                .action("Tell", made(Recalling::tell))
                .action("Forget", made(Recalling::forget))
                .action("Seek", made(Urges::seek))
                .action("Arrive", made(Urges::arrive))
                .action("Pursue", made(Urges::pursue))
                .action("Evade", made(Urges::evade))
                .action("Roam", made(Urges::roam))
                .action("FollowRoute", made(FollowRoute::new))
                .action("Flock", made(Urges::flock))
                .action("AvoidWalls", made(Urges::avoidWalls))
                .action("AvoidOthers", made(Urges::avoidOthers))
                .action("SetHandling", made(Urges::setHandling))
                .action("LookAt", made(Aiming::lookAt))
                .action("Lob", made(Aiming::lob))
                .action("Dodge", made(Aiming::dodge))
                .action("Surround", made(Surround::new))
                .action("Vary", made(Advertising::vary))
                .action("Join", made(Mustering::join))
                .action("KeepSlot", made(Mustering::keepSlot))
                .action("Formation", made(Formation::new))
                .action("RoleScores", made(Mustering::roleScores))
                .action("SpreadOut", made(Bounding::spreadOut))
                .action("Leapfrog", made(Bounding::leapfrog))
                .action("Objective", made(Commanding::objective))
                .action("Deploy", made(Commanding::deploy))
                .action("Advertise", made(Advertising::advertise))
                .action("Reserve", made(Advertising::reserve))
                .action("LockDoor", made(Building::lockDoor))
                .action("UnlockDoor", made(Building::unlockDoor))
                .action("PlaceObstacle", made(Building::placeObstacle))
                .action("RemoveObstacle", made(Building::removeObstacle))
                .action("SetCost", made(Building::setCost))
                .action("AddLink", made(Building::addLink))
                .action("SetLink", made(Building::setLink))
                .action("SetTiles", made(Building::setTiles))
                .condition("CanSee", made(Glancing::canSee))
                .condition("CanReach", made(Wayfinding::canReach))
                .condition("CanWalkStraight", made(Wayfinding::canWalkStraight))
                .condition("IsLocked", made(Building::isLocked))
                .condition("InPlace", made(Mustering::inPlace))
                .filter("Remembered", made(Recalling::remembered))
                .filter("Reachable", made(Wayfinding::reachable))
                .filter("Free", made(Advertising::free))
                .filter("Unseen", made(Surveying::unseen))
                .consideration("Confidence", made(Recalling::confidenceConsideration))
                .consideration("PathCost", made(Wayfinding::pathCost))
                .consideration("FormationFit", made(Mustering::formationFit))
                .consideration("Influence", made(Surveying::influenceConsideration))
                .consideration("Danger", made(Surveying::dangerConsideration))
                .target("Front", made(Surveying::front))
                .target("LastKnown", made(Recalling::lastKnownTarget))
                .target("Lead", made(Aiming::leadTarget))
                .boolFunction("wallBetween", made(Glancing::wallBetween))
                .floatFunction("confidence", made(Recalling::confidenceFunction))
                .targetFunction("lastKnown", made(Recalling::lastKnownFunction))
                .targetFunction("intercept", made(Aiming::leadFunction))
                .targetFunction("slot", made(Mustering::slot))
                .floatFunction("pace", made(Mustering::pace))
                .floatFunction("strength", made(Mustering::strength))
                .floatFunction("headcount", made(Commanding::headcount))
                .floatFunction("offer", made(Advertising::offer))
                .floatFunction("influence", made(Surveying::influenceFunction))
                .floatFunction("danger", made(Surveying::dangerFunction))
                .floatFunction("flow", made(Surveying::flow))
                .event(Commanding.ORDER, Commanding::describeOrder)
                .event(Scene.NOISE, Palette::describeNoise);
    }

    private <T> Function<Setup, T> made(Function<Form, T> factory) {
        return node -> factory.apply(new Form(node, scenes));
    }

    private static void describeNoise(EventSetup event) {
        event.help("Someone in earshot, the sender, made a noise or fired a shot.");
        event.parameter("position", "Vector").unit("m").help("Where the noise came from.");
    }
}
