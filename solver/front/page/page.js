"use strict";

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const { sites, palette } = data;
const points = data.points.map(([cost, waiting, routes]) => ({ cost, waiting, routes }));
const last = points.length - 1;
const shortcuts = { "cheapest": 0, "knee": data.knee, "least-waiting": last };

let selected = 0;
let vehicles = [];

const shown = (number) => String(Number(number.toFixed(3)));
const shownTime = (steps) => shown(steps / data.stepsPerUnit);
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

function shownMoment(steps) {
  if (!data.clock) return shownTime(steps);
  const minutes = Math.round(steps / data.stepsPerUnit);
  const parts = [Math.floor(Math.abs(minutes) / 60), Math.abs(minutes) % 60];
  return (minutes < 0 ? "-" : "") + parts.map((part) => String(part).padStart(2, "0")).join(":");
}

function add(parent, tag, attributes, text = "") {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.textContent = text;
  return parent.appendChild(node);
}

function extent(values) {
  return values.reduce(([low, high], value) => [Math.min(low, value), Math.max(high, value)], [Infinity, -Infinity]);
}

function padded([low, high]) {
  const margin = 0.04 * (high - low) || 1;
  return [low - margin, high + margin];
}

function scale([low, high], from, to) {
  return (value) => from + ((value - low) / (high - low)) * (to - from);
}

/** Multiples of a round step: one of `steps` if any is long enough. */
function ticks([low, high], count, steps = []) {
  const least = (high - low) / Math.max(count, 2);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = [...steps, power, 2 * power, 5 * power, 10 * power].find((length) => length >= least);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) => (first + index) * step);
}

/** The index of the item with the least distance, and that distance. */
function nearest(items, distance) {
  return items.reduce((best, item, index) => {
    const found = distance(item);
    return found < best.distance ? { index, distance: found } : best;
  }, { index: 0, distance: Infinity });
}

function pointer(event) {
  const box = event.currentTarget.getBoundingClientRect();
  return { x: event.clientX - box.left, y: event.clientY - box.top };
}

const dots = (pixels) => pixels.map(({ x, y }) => `M${x} ${y}h0`).join("");
const line = (pixels) => "M" + pixels.map(({ x, y }) => `${x} ${y}`).join("L");
const distanceTo = (a) => (b) => Math.hypot(a.x - b.x, a.y - b.y);

function showTip(event, lines) {
  const tip = byId("tip");
  tip.hidden = !lines;
  if (!lines) return;
  tip.textContent = lines.join("\n");
  tip.style.left = `${Math.max(0, Math.min(event.clientX + 14, innerWidth - tip.offsetWidth - 20))}px`;
  tip.style.top = `${Math.min(event.clientY + 14, innerHeight - tip.offsetHeight - 4)}px`;
}

// Vehicles

function vehicleOn(route, colour, index) {
  const [cost, load, customers, arrivals] = data.routes[route];
  const visits = [0, ...customers, 0].map((number, stop) => {
    const site = sites[number];
    const start = Math.max(arrivals[stop], site.opens);
    return { site, arrival: arrivals[stop], start, departure: start + site.service };
  });
  const waiting = visits.reduce((sum, visit) => sum + visit.start - visit.arrival, 0);
  return { route, colour, number: index + 1, cost, load, visits, waiting };
}

/** A route keeps its colour from one point to the next, so that the eye finds what has changed. */
function vehiclesOf(point) {
  const earlier = new Map(vehicles.map(({ route, colour }) => [route, colour]));
  const uses = palette.map((colour) => point.routes.filter((route) => earlier.get(route) === colour).length);
  const leastUsed = () => {
    const { index } = nearest(uses, (count) => count);
    uses[index] += 1;
    return palette[index];
  };
  return point.routes.map((route, index) => vehicleOn(route, earlier.get(route) ?? leastUsed(), index));
}

function describeVisit(vehicle, { site, arrival, start, departure }) {
  const lines = [site === sites[0] ? `Depot ${site.name}` : `Customer ${site.name}, demand ${shown(site.demand)}`];
  if (data.hasSchedule) {
    const closing = site.closes === null ? "" : ` to ${shownMoment(site.closes)}`;
    lines.push(`Arrives ${shownMoment(arrival)}, waits ${shownTime(start - arrival)}, leaves ${shownMoment(departure)}`,
               `Open from ${shownMoment(site.opens)}${closing}`);
  }
  return [...lines, `Vehicle ${vehicle.number}: ${counted(vehicle.visits.length - 2, "customer")}, ` +
                    `cost ${shown(vehicle.cost)}, load ${shown(vehicle.load)}`];
}

/** Dims all vehicles but this one, on the map and the timeline; or none, without one. */
function focusOn(event, vehicle, visit) {
  document.body.classList.toggle("focused", Boolean(vehicle));
  for (const group of document.querySelectorAll(".vehicle")) {
    group.classList.toggle("lit", Number(group.dataset.number) === vehicle?.number);
  }
  showTip(event, vehicle && describeVisit(vehicle, visit));
}

// The front

const front = { svg: byId("front"), pixels: [] };

function drawFront() {
  const { svg } = front;
  svg.replaceChildren();
  const costs = padded(extent(points.map((point) => point.cost)));
  const waits = padded(extent(points.map((point) => point.waiting)));
  const [left, top] = [32 + 7 * Math.max(3, shown(Math.round(waits[1])).length), 8];
  const [right, bottom] = [svg.clientWidth - 14, svg.clientHeight - 40];
  const [x, y] = [scale(costs, left, right), scale(waits, bottom, top)];
  for (const cost of ticks(costs, (right - left) / 70)) {
    add(svg, "path", { class: "grid", d: `M${x(cost)} ${top}V${bottom}` });
    add(svg, "text", { "x": x(cost), "y": bottom + 11, "text-anchor": "middle" }, shown(cost));
  }
  for (const waiting of ticks(waits, (bottom - top) / 40)) {
    add(svg, "path", { class: "grid", d: `M${left} ${y(waiting)}H${right}` });
    add(svg, "text", { "x": left - 6, "y": y(waiting), "text-anchor": "end" }, shown(waiting));
  }
  const title = { "class": "title", "text-anchor": "middle" };
  add(svg, "text", { ...title, x: (left + right) / 2, y: bottom + 29 }, "Cost");
  add(svg, "text", { ...title, transform: `translate(8 ${(top + bottom) / 2}) rotate(-90)` }, "Waiting");
  front.pixels = points.map((point) => ({ x: x(point.cost), y: y(point.waiting) }));
  add(svg, "path", { "class": "dots points", "d": dots(front.pixels), "stroke-width": points.length > 100 ? 4 : 7 });
  add(svg, "circle", { id: "pointed", r: 7, visibility: "hidden" });
  add(svg, "circle", { id: "selected", r: 7 });
}

function moveRing(id, index) {
  byId(id).setAttribute("cx", front.pixels[index].x);
  byId(id).setAttribute("cy", front.pixels[index].y);
}

const pointUnder = (event) => nearest(front.pixels, distanceTo(pointer(event))).index;

front.svg.addEventListener("pointerdown", (event) => select(pointUnder(event)));
front.svg.addEventListener("pointermove", (event) => {
  const index = pointUnder(event);
  if (event.buttons === 1) select(index);
  moveRing("pointed", index);
  byId("pointed").setAttribute("visibility", "visible");
  showTip(event, [`Point ${index + 1}`, `Cost ${shown(points[index].cost)}, waiting ${shown(points[index].waiting)}`]);
});
front.svg.addEventListener("pointerleave", () => byId("pointed").setAttribute("visibility", "hidden"));

// The map

const wholeMap = { zoom: 1, x: 0, y: 0 };
const map = { svg: byId("map"), view: wholeMap, xs: padded(extent(sites.map((site) => site.x))),
              ys: padded(extent(sites.map((site) => site.y))) };

function mapProjection() {
  const { svg, view, xs, ys } = map;
  const [width, height] = [svg.clientWidth, svg.clientHeight];
  const factor = Math.min(width / (xs[1] - xs[0]), height / (ys[1] - ys[0]));
  return ({ x, y }) => ({
    x: view.x + view.zoom * (width / 2 + factor * (x - (xs[0] + xs[1]) / 2)),
    y: view.y + view.zoom * (height / 2 - factor * (y - (ys[0] + ys[1]) / 2)),
  });
}

function drawMap() {
  const { svg } = map;
  const project = mapProjection();
  const size = Math.min(1, Math.max(0.3, ((150 * map.view.zoom ** 2) / sites.length) ** 0.3));
  svg.replaceChildren();
  for (const { number, colour, visits } of vehicles) {
    const pixels = visits.map((visit) => project(visit.site));
    const customers = pixels.slice(1, -1);
    const group = add(svg, "g", { "class": "vehicle", "data-number": number, "stroke": colour });
    add(group, "path", { "class": "depot-arcs", "d": line([pixels[1], pixels[0], pixels.at(-2)]), "stroke-width": size });
    add(group, "path", { "class": "tour", "d": line(customers), "stroke-width": 1.8 * size });
    add(group, "path", { "class": "dots", "d": dots(customers), "stroke-width": 6.5 * size });
  }
  const home = project(sites[0]);
  add(svg, "rect", { class: "depot", x: home.x - 6, y: home.y - 6, width: 12, height: 12 });
}

function setView(view) {
  map.view = view.zoom > 1 ? view : wholeMap;
  drawMap();
}

map.svg.addEventListener("wheel", (event) => {
  const { zoom, x, y } = map.view;
  if (zoom === 1 && event.deltaY > 0) return;  // the page scrolls on
  event.preventDefault();
  const at = pointer(event);
  const factor = Math.min(1.25 ** -Math.sign(event.deltaY), 1000 / zoom);
  setView({ zoom: zoom * factor, x: at.x + factor * (x - at.x), y: at.y + factor * (y - at.y) });
}, { passive: false });
map.svg.addEventListener("dblclick", () => setView(wholeMap));
map.svg.addEventListener("pointerdown", (event) => map.svg.setPointerCapture(event.pointerId));
map.svg.addEventListener("pointermove", (event) => {
  if (event.buttons === 1) {
    focusOn(event);
    setView({ ...map.view, x: map.view.x + event.movementX, y: map.view.y + event.movementY });
    return;
  }
  const [project, away] = [mapProjection(), distanceTo(pointer(event))];
  const stops = vehicles.flatMap((vehicle) => vehicle.visits.slice(1, -1).map((visit) => [vehicle, visit]));
  const { index, distance } = nearest(stops, ([, visit]) => away(project(visit.site)));
  focusOn(event, ...(distance < 14 ? stops[index] : []));
});

// The timeline

const rowHeight = 18;
const headHeight = 22;
const timeline = {
  svg: byId("timeline"),
  // The same for every point, so that two points can be compared.
  span: extent(data.routes.flatMap(([, , , arrivals]) => [arrivals[0], arrivals.at(-1)])),
};

function drawTimeline() {
  const { svg } = timeline;
  const span = [timeline.span[0], Math.max(timeline.span[1], timeline.span[0] + 1)];
  const [width, bottom] = [svg.clientWidth, headHeight + rowHeight * vehicles.length];
  const x = timeline.x = scale(span, 58, width - 84);
  svg.replaceChildren();
  svg.style.height = `${bottom + 2}px`;
  const clockSteps = data.clock ? [1, 5, 15, 30, 60, 120, 360, 720, 1440] : [];
  for (const time of ticks(span.map((steps) => steps / data.stepsPerUnit), width / 110, clockSteps)) {
    const at = x(time * data.stepsPerUnit);
    add(svg, "path", { class: "grid", d: `M${at} ${headHeight - 4}V${bottom}` });
    add(svg, "text", { "x": at, "y": 9, "text-anchor": "middle" }, shownMoment(time * data.stepsPerUnit));
  }
  add(svg, "text", { x: 0, y: 9 }, "Vehicle");
  add(svg, "text", { "x": width, "y": 9, "text-anchor": "end" }, "Waiting");
  for (const { number, colour, visits, waiting } of vehicles) {
    const y = headHeight + rowHeight * (number - 0.5);
    const bar = (from, to, least) => `M${x(from)} ${y}h${Math.max(x(to) - x(from), least)}`;
    const waits = visits.filter((visit) => visit.start > visit.arrival);
    const services = visits.slice(1, -1).map((visit) => bar(visit.start, visit.departure, 1));
    const group = add(svg, "g", { "class": "vehicle", "data-number": number });
    add(group, "circle", { cx: 6, cy: y, r: 5, fill: colour });
    add(group, "text", { x: 17, y }, number);
    add(group, "path", { class: "travel", d: bar(visits[0].departure, visits.at(-1).arrival, 0) });
    add(group, "path", { class: "wait", d: waits.map((visit) => bar(visit.arrival, visit.start, 1)).join("") });
    add(group, "path", { class: "service", d: services.join("") });
    add(group, "text", { "class": "total", "x": width, y, "text-anchor": "end" }, shownTime(waiting));
  }
}

timeline.svg.addEventListener("pointermove", (event) => {
  const at = pointer(event);
  const vehicle = vehicles[Math.floor((at.y - headHeight) / rowHeight)];
  const away = (visit) => Math.max(timeline.x(visit.arrival) - at.x, at.x - timeline.x(visit.departure));
  focusOn(event, vehicle, vehicle?.visits[nearest(vehicle.visits, away).index]);
});

// The page

function drawSelected() {
  if (last > 0) moveRing("selected", selected);
  drawMap();
  if (data.hasSchedule) drawTimeline();
}

function select(index) {
  selected = Math.min(Math.max(index, 0), last);
  const point = points[selected];
  vehicles = vehiclesOf(point);
  byId("point").textContent = `${selected + 1} of ${points.length}`;
  byId("cost").textContent = shown(point.cost);
  byId("waiting").textContent = shown(point.waiting);
  byId("vehicles").textContent = vehicles.length;
  byId("slider").value = selected;
  for (const [id, target] of Object.entries(shortcuts)) byId(id).setAttribute("aria-pressed", target === selected);
  drawSelected();
}

byId("about").textContent = `${counted(sites.length - 1, "customer")}, ${counted(points.length, "solution")}`;
if (!data.hasCoordinates) byId("map-note").textContent = "No coordinates: sites are placed by their distances";
byId("front-card").hidden = last === 0;
byId("timeline-card").hidden = !data.hasSchedule;
byId("slider").max = last;
byId("slider").addEventListener("input", (event) => select(Number(event.target.value)));
for (const [id, index] of Object.entries(shortcuts)) byId(id).addEventListener("click", () => select(index));
for (const view of [front, map, timeline]) view.svg.addEventListener("pointerleave", (event) => focusOn(event));
addEventListener("keydown", (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step && !event.altKey && event.target !== byId("slider")) select(selected + step);
});
drawFront();
select(data.knee);
// Also when a scroll bar comes or goes with the number of vehicles.
new ResizeObserver(() => {
  drawFront();
  drawSelected();
}).observe(map.svg);
