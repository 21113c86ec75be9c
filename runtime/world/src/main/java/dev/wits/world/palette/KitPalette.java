package dev.wits.world.palette;

import dev.wits.Library;
import dev.wits.runtime.Agent;
import dev.wits.runtime.EventSetup;
import dev.wits.runtime.Setup;
import dev.wits.world.palette.combat.AimingNodes;
import dev.wits.world.palette.combat.Surround;
import dev.wits.world.palette.combat.VarietyNodes;
import dev.wits.world.palette.level.InfluenceNodes;
import dev.wits.world.palette.level.LevelNodes;
import dev.wits.world.palette.move.LinkNodes;
import dev.wits.world.palette.move.MoveNodes;
import dev.wits.world.palette.move.OnLink;
import dev.wits.world.palette.move.PathNodes;
import dev.wits.world.palette.sense.MemoryNodes;
import dev.wits.world.palette.sense.SensorAction;
import dev.wits.world.palette.sense.SightNodes;
import dev.wits.world.palette.setup.KitSetup;
import dev.wits.world.palette.slot.OfferSlots;
import dev.wits.world.palette.slot.ReservationNodes;
import dev.wits.world.palette.slot.SlotNodes;
import dev.wits.world.palette.slot.UseSlot;
import dev.wits.world.palette.squad.CommandNodes;
import dev.wits.world.palette.squad.CoverNodes;
import dev.wits.world.palette.squad.Formation;
import dev.wits.world.palette.squad.SquadNodes;
import dev.wits.world.palette.steer.FollowRoute;
import dev.wits.world.palette.steer.SteeringNodes;
import dev.wits.world.state.KitState;
import java.util.function.Function;

/** Everything that the kit offers, in the order of the editor's palette.
 *
 * @param scenes finds an agent's scene
 */
public record KitPalette(Function<Agent, KitState> scenes) {

    public void addTo(Library.Builder builder) {
        builder.action("MoveTo", made(MoveNodes::moveTo))
                .action("MoveToMarker", made(MoveNodes::moveToMarker))
                .action("Wander", made(MoveNodes::wander))
                .action("Flee", made(MoveNodes::flee))
                .action("FindMarker", made(PathNodes::findMarker))
                .action("NextMarker", made(PathNodes::nextMarker))
                .control("OnLink", made(OnLink::new))
                .action("CrossLink", made(LinkNodes::crossLink))
                .action("See", made(SensorAction::see))
                .action("Hear", made(SensorAction::hear))
                .action("Smell", made(SensorAction::smell))
                .action("Touch", made(SensorAction::touch))
                .action("Cheat", made(SensorAction::cheat))
                .action("FindEnemy", made(SightNodes::findEnemy))
                .action("LookAround", made(SightNodes::lookAround))
                .action("MakeNoise", made(SightNodes::makeNoise))
                .action("Recall", made(MemoryNodes::recall))
                .action("Tell", made(MemoryNodes::tell))
                .action("Forget", made(MemoryNodes::forget))
                .action("Seek", made(SteeringNodes::seek))
                .action("Arrive", made(SteeringNodes::arrive))
                .action("Pursue", made(SteeringNodes::pursue))
                .action("Evade", made(SteeringNodes::evade))
                .action("Roam", made(SteeringNodes::roam))
                .action("FollowRoute", made(FollowRoute::new))
                .action("Flock", made(SteeringNodes::flock))
                .action("AvoidWalls", made(SteeringNodes::avoidWalls))
                .action("AvoidOthers", made(SteeringNodes::avoidOthers))
                .action("SetHandling", made(SteeringNodes::setHandling))
                .action("LookAt", made(AimingNodes::lookAt))
                .action("Lob", made(AimingNodes::lob))
                .action("Dodge", made(AimingNodes::dodge))
                .action("Surround", made(Surround::new))
                .action("Vary", made(VarietyNodes::vary))
                .action("Join", made(SquadNodes::join))
                .action("KeepSlot", made(SquadNodes::keepSlot))
                .action("Formation", made(Formation::new))
                .action("RoleScores", made(SquadNodes::roleScores))
                .action("SpreadOut", made(CoverNodes::spreadOut))
                .action("Leapfrog", made(CoverNodes::leapfrog))
                .action("Objective", made(CommandNodes::objective))
                .action("Deploy", made(CommandNodes::deploy))
                .action("OfferSlots", made(OfferSlots::new))
                .control("UseSlot", made(UseSlot::new))
                .action("Advertise", made(ReservationNodes::advertise))
                .action("Reserve", made(ReservationNodes::reserve))
                .action("LockDoor", made(LevelNodes::lockDoor))
                .action("UnlockDoor", made(LevelNodes::unlockDoor))
                .action("PlaceObstacle", made(LevelNodes::placeObstacle))
                .action("RemoveObstacle", made(LevelNodes::removeObstacle))
                .action("SetCost", made(LevelNodes::setCost))
                .action("AddLink", made(LevelNodes::addLink))
                .action("SetLink", made(LevelNodes::setLink))
                .action("SetTiles", made(LevelNodes::setTiles))
                .condition("CanSee", made(SightNodes::canSee))
                .condition("CanReach", made(PathNodes::canReach))
                .condition("CanWalkStraight", made(PathNodes::canWalkStraight))
                .condition("IsLocked", made(LevelNodes::isLocked))
                .condition("InPlace", made(SquadNodes::inPlace))
                .filter("Remembered", made(MemoryNodes::remembered))
                .filter("Reachable", made(PathNodes::reachable))
                .filter("Free", made(ReservationNodes::free))
                .filter("FreeSlot", made(SlotNodes::freeSlot))
                .filter("Unseen", made(InfluenceNodes::unseen))
                .consideration("Confidence", made(MemoryNodes::confidenceConsideration))
                .consideration("PathCost", made(PathNodes::pathCost))
                .consideration("FormationFit", made(SquadNodes::formationFit))
                .consideration("Influence", made(InfluenceNodes::influenceConsideration))
                .consideration("Danger", made(InfluenceNodes::dangerConsideration))
                .target("Front", made(InfluenceNodes::front))
                .target("LastKnown", made(MemoryNodes::lastKnownTarget))
                .target("Lead", made(AimingNodes::leadTarget))
                .boolFunction("wallBetween", made(SightNodes::wallBetween))
                .targetFunction("linkEnd", made(LinkNodes::linkEnd))
                .floatFunction("linkTime", made(LinkNodes::linkTime))
                .floatFunction("confidence", made(MemoryNodes::confidenceFunction))
                .targetFunction("lastKnown", made(MemoryNodes::lastKnownFunction))
                .targetFunction("intercept", made(AimingNodes::leadFunction))
                .targetFunction("slot", made(SquadNodes::slot))
                .floatFunction("pace", made(SquadNodes::pace))
                .floatFunction("strength", made(SquadNodes::strength))
                .floatFunction("headcount", made(CommandNodes::headcount))
                .floatFunction("offer", made(ReservationNodes::offer))
                .floatFunction("freeSlots", made(SlotNodes::freeSlots))
                .floatFunction("slotsInUse", made(SlotNodes::slotsInUse))
                .behaviorFunction("slotBehavior", made(SlotNodes::slotBehavior))
                .targetFunction("slotThing", made(SlotNodes::slotThing))
                .targetFunction("slotPlace", made(SlotNodes::slotPlace))
                .targetFunction("slotUser", made(SlotNodes::slotUser))
                .floatFunction("influence", made(InfluenceNodes::influenceFunction))
                .floatFunction("danger", made(InfluenceNodes::dangerFunction))
                .floatFunction("flow", made(InfluenceNodes::flow))
                .event(CommandNodes.ORDER, CommandNodes::describeOrder)
                .event(KitState.NOISE, KitPalette::describeNoise);
    }

    private <T> Function<Setup, T> made(Function<KitSetup, T> factory) {
        return node -> factory.apply(new KitSetup(node, scenes));
    }

    private static void describeNoise(EventSetup event) {
        event.help("Someone in earshot, the sender, made a noise or fired a shot.");
        event.parameter("position", "Vector").unit("m").help("Where the noise came from.");
    }
}
