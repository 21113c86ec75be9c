<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Blackboard Name="Bot">
    <Variable Name="health" Type="Float" Default="100"/>
    <Variable Name="enemy" Type="Target"/>
    <Variable Name="ammo" Type="Int" Default="5"/>
    <Variable Name="covered" Type="Bool"/>
    <Variable Name="posted" Type="Bool"/>
  </Blackboard>

  <FactType Name="wounded" Scope="Team" Help="An enemy that one more hit or two would bring down.">
    <Parameter Name="who" Type="Target"/>
  </FactType>

  <Archetype Name="Trooper" Behavior="Soldier" Brain="TrooperPlans">
    <Comment Author="Design">Blue's bots plan with an HTN.</Comment>
  </Archetype>

  <Archetype Name="Raider" Behavior="Soldier" Brain="RaiderPlans">
    <Comment Author="Design">Red's bots plan with GOAP.</Comment>
  </Archetype>

  <Tree Name="Soldier" Blackboard="Bot">
    <Comment Author="Design">Keeps the blackboard true, and leaves every decision to its planner.</Comment>
    <Parameter Name="Squad" Type="Target"/>
    <Parameter Name="Brain" Type="Behavior"/>
    <Sensors>
      <Action Id="belong" Name="Belong" Type="Join" Squad="{Squad}"/>
      <Set Id="feel-the-wounds" Name="Feel the wounds" Variable="health" Value="self.health"/>
      <Action Id="scan" Name="Scan" Type="FindEnemy" Into="enemy"/>
    </Sensors>
    <Run Id="plan" Name="Plan" Behavior="{Brain}"/>
  </Tree>

  <Htn Name="TrooperPlans" Blackboard="Bot" Replan="0.3s">
    <Comment Author="Design">The first method is the root, and each method's branches are tried from the left. Open Plan, below, while it plays.</Comment>
    <Variable Name="target" Type="Target"/>
    <Variable Name="place" Type="Target"/>
    <Method Id="behave" Name="Behave">
      <Branch Id="survive" Name="Survive" When="health &lt; 35 || covered">
        <Task Id="recover" Name="Recover" Method="Recover"/>
      </Branch>
      <Branch Id="fight" Name="Fight" When="enemy != null">
        <Task Id="arm" Name="Arm" Method="Arm"/>
        <Task Id="attack" Name="Attack" Method="Attack"/>
      </Branch>
      <Branch Id="obey" Name="Obey">
        <Action Id="keep-its-slot" Name="Keep its slot" Type="KeepSlot" Speed="3.5"/>
      </Branch>
    </Method>
    <Method Id="recover-2" Name="Recover">
      <Branch Id="keep-at-it" Name="Keep at it">
        <Comment Author="Design">Without this, it would start for a different cover each time it planned.</Comment>
        <Continue Id="keep-the-plan" Name="Keep the plan"/>
      </Branch>
      <Branch Id="hide-and-heal" Name="Hide and heal">
        <Pick Id="pick-cover" Name="Pick cover" Into="place">
          <Target Type="Reference" TargetName="Cover"/>
        </Pick>
        <Run Id="hide" Name="Hide" Behavior="Hide" Place="{place}"/>
        <Set Id="covered" Name="Covered" Variable="covered" Value="true"/>
        <Action Id="heal" Name="Heal" Type="Heal" Rate="15"/>
        <Set Id="come-out" Name="Come out" Variable="covered" Value="false"/>
      </Branch>
      <Branch Id="heal-on-the-spot" Name="Heal on the spot">
        <Action Id="bandage" Name="Bandage" Type="Heal" Rate="15"/>
        <Set Id="done" Name="Done" Variable="covered" Value="false"/>
      </Branch>
    </Method>
    <Method Id="arm-2" Name="Arm">
      <Branch Id="loaded" Name="Loaded" When="ammo > 0"/>
      <Branch Id="empty" Name="Empty">
        <Wait Id="reload" Name="Reload" Duration="1.5s"/>
        <Set Id="full" Name="Full" Variable="ammo" Value="5"/>
      </Branch>
    </Method>
    <Method Id="attack-2" Name="Attack">
      <Branch Id="finish-one-off" Name="Finish one off">
        <FindFact Id="someone-wounded" Name="Someone wounded" Fact="wounded" whoInto="target" That="distance(self, target) &lt; 10 &amp;&amp; !wallBetween(self, target)"/>
        <Task Id="fire-at-them" Name="Fire at them" Method="Fire"/>
      </Branch>
      <Branch Id="the-nearest" Name="The nearest">
        <Task Id="fire-at-the-enemy" Name="Fire at the enemy" Method="Fire">
          <Set Id="whom" Name="Whom" Variable="target" Value="enemy"/>
        </Task>
      </Branch>
    </Method>
    <Method Id="fire" Name="Fire">
      <Branch Id="one-round" Name="One round" When="ammo > 0">
        <Run Id="use-an-ability" Name="Use an ability" Behavior="Abilities" Enemy="{target}"/>
        <Set Id="spend-it" Name="Spend it" Variable="ammo" Value="ammo - 1"/>
        <AlwaysSucceed Id="tell-the-team" Name="Tell the team">
          <AddFact Id="nearly-down" Name="Nearly down" When="target != null &amp;&amp; target.health &lt; 50" Fact="wounded" who="{target}"/>
        </AlwaysSucceed>
      </Branch>
    </Method>
  </Htn>

  <Goap Name="RaiderPlans" Blackboard="Bot">
    <Comment Author="Design">Nothing here says in what order. The planner finds the cheapest steps to the most relevant goal.</Comment>
    <Variable Name="place" Type="Target"/>
    <Variable Name="prey" Type="Target"/>
    <Goal Id="survive" Name="Survive" That="health >= 90 &amp;&amp; !covered" Relevance="{health &lt; 35 || covered ? 3 : 0}"/>
    <Goal Id="kill" Name="Kill" That="enemy == null" Relevance="2"/>
    <Goal Id="obey" Name="Obey" That="posted"/>
    <Step Id="take-cover" Name="Take cover" When="!covered">
      <Sequence Id="find-and-hide" Name="Find and hide">
        <Pick Id="pick-cover" Name="Pick cover" Into="place">
          <Target Type="Reference" TargetName="Cover"/>
        </Pick>
        <Run Id="hide" Name="Hide" Behavior="Hide" Place="{place}"/>
      </Sequence>
      <Effects>
        <Set Id="covered" Name="Covered" Variable="covered" Value="true"/>
      </Effects>
    </Step>
    <Step Id="heal" Name="Heal" Cost="{covered ? 1 : 5}">
      <Action Id="bandage" Name="Bandage" Type="Heal" Rate="15"/>
      <Effects>
        <Set Id="well" Name="Well" Variable="health" Value="100"/>
        <Set Id="come-out" Name="Come out" Variable="covered" Value="false"/>
      </Effects>
    </Step>
    <Step Id="reload" Name="Reload" When="ammo == 0">
      <Wait Id="fumble" Name="Fumble" Duration="1.5s"/>
      <Effects>
        <Set Id="full" Name="Full" Variable="ammo" Value="5"/>
      </Effects>
    </Step>
    <Step Id="attack" Name="Attack" When="ammo > 0 &amp;&amp; enemy != null">
      <Comment Author="Design">It hopes to kill with every shot. The next scan puts it right.</Comment>
      <Sequence Id="strike" Name="Strike">
        <Pick Id="pick-prey" Name="Pick the weakest" Into="prey">
          <Target Type="Reference" TargetName="Weakest"/>
        </Pick>
        <Run Id="use-an-ability" Name="Use an ability" Behavior="Abilities" Enemy="{prey}"/>
      </Sequence>
      <Effects>
        <Set Id="spend-it" Name="Spend it" Variable="ammo" Value="ammo - 1"/>
        <Set Id="gone" Name="Gone" Variable="enemy" Value="null"/>
      </Effects>
    </Step>
    <Step Id="follow" Name="Follow">
      <Action Id="keep-its-slot" Name="Keep its slot" Type="KeepSlot" Speed="3.5"/>
      <Effects>
        <Set Id="there" Name="There" Variable="posted" Value="true"/>
      </Effects>
    </Step>
  </Goap>

  <Utility Name="Abilities">
    <Comment Author="Design">Ordinary considerations: a grenade is for a crowd, and a shot for a large target.</Comment>
    <Parameter Name="Enemy" Type="Target"/>
    <Variable Name="landing" Type="Target"/>
    <Variable Name="flight" Type="Float"/>
    <Option Id="grenade" Name="Grenade" Cooldown="8s" Interruptible="false">
      <Consideration Name="I am a grenadier" Type="Role" Role="grenadier">
        <Target Type="Self"/>
      </Consideration>
      <Consideration Name="A crowd there" Type="Count" Radius="3" Max="2">
        <Target Type="Variable" VariableName="Enemy"/>
        <Filters>
          <Filter Type="Side" Relation="Enemy"/>
        </Filters>
      </Consideration>
      <Do>
        <Sequence Id="throw-one" Name="Throw one">
          <Action Id="judge-it" Name="Judge it" Type="Lob" At="{Enemy}" Into="landing" FlightTime="flight"/>
          <Action Id="let-go" Name="Let go" Type="Throw" At="{landing}" FlightTime="{flight}" Damage="30" Radius="2.5"/>
          <Wait Id="duck" Name="Duck" Duration="0.5s"/>
        </Sequence>
      </Do>
    </Option>
    <Option Id="shot" Name="Shot" Interruptible="false">
      <Consideration Name="A large target" Type="Ratio" Property="size" Max="1.5">
        <Target Type="Variable" VariableName="Enemy"/>
      </Consideration>
      <Do>
        <Action Id="fire" Name="Fire" Type="Shoot" At="{Enemy}" Damage="18" Accuracy="0.5" AimTime="0.7s" Noise="0"/>
      </Do>
    </Option>
  </Utility>

  <Tree Name="Hide">
    <Comment Author="Design">Reserves the place on the way, so that two never run for the same one.</Comment>
    <Parameter Name="Place" Type="Target"/>
    <Parallel Id="both-at-once" Name="Both at once" Succeed="Any">
      <Action Id="claim-it" Name="Claim it" Type="Reserve" What="{Place}"/>
      <Action Id="run-there" Name="Run there" Type="MoveTo" To="{Place}" Speed="4" Danger="2"/>
    </Parallel>
  </Tree>

  <Target Name="Weakest" Type="EntityPicker">
    <Comment Author="Design">The most hurt enemy in range and in the open.</Comment>
    <Filters>
      <Filter Type="Geometry" Radius="10"/>
      <Filter Type="Side" Relation="Enemy"/>
      <Filter Type="Visible"/>
    </Filters>
    <Picker Type="Best">
      <Consideration Name="Hurt" Type="Value" Of="candidate.health" Max="150">
        <Curve Type="Linear" M="-1" B="1"/>
      </Consideration>
    </Picker>
  </Target>

  <Target Name="Cover" Type="PositionPicker" Points="Markers" Marker="cover">
    <Comment Author="Design">A free cover marker, on the friendly side of the front.</Comment>
    <Filters>
      <Filter Type="Geometry" Radius="12"/>
      <Filter Type="Free"/>
    </Filters>
    <Picker Type="Best">
      <Consideration Name="Safe" Type="Danger" Max="4">
        <Curve Type="Linear" M="-1" B="1"/>
      </Consideration>
      <Consideration Name="Among friends" Type="Influence" Min="-3" Max="3"/>
    </Picker>
  </Target>
</Wits>
