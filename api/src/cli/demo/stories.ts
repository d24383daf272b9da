import type { DemoOrder } from './demo-order';
import type { Portion } from './door-project';

type Story = ((order: DemoOrder) => Promise<void>)[];

const created: Story = [(order) => order.create()];
const sentBack: Story = [
  ...created,
  (order) => order.reviewTechnical('3 层楼梯间洞口尺寸与图纸不符，请复核'),
];
const reviewed: Story = [...created, (order) => order.reviewTechnical()];
const placed: Story = [...reviewed, (order) => order.reviewPlacement()];
const ready: Story = [...placed, (order) => order.uploadProductionSheet()];
const started: Story = [...ready, (order) => order.start()];

const receiveFrames: Story = [(order) => order.receive('first')];
const receiveRest: Story = [(order) => order.receive('all')];
const askToShipFrames: Story = [(order) => order.requestShipment('first')];
const askToShipRest: Story = [(order) => order.requestShipment('all')];
const loadTruck: Story = [(order) => order.requestShipment('all', '浙A·3F706 陈师傅')];
const idle = (days: number): Story => Array.from({ length: days }, () => () => Promise.resolve());
const approve: Story = [(order) => order.decideShipment()];
const confirm: Story = [(order) => order.completeOutbound()];

const framesShipped = [...started, ...receiveFrames, ...askToShipFrames, ...approve];
const inWarehouse = [...started, ...receiveRest];
const shippedAtOnce = [...inWarehouse, ...askToShipRest, ...approve];
const shippedInTwo = [...framesShipped, ...receiveRest, ...askToShipRest, ...approve];

const delivered = (portion: Portion): Story => [
  (order) => order.receive(portion),
  (order) => order.requestShipment(portion),
  ...approve,
];

const halfDelivered: Story = [
  (order) => order.createWithSchedule(),
  ...started.slice(created.length),
  ...delivered({ buildings: ['1号楼'] }),
  ...delivered({ buildings: ['2号楼', '3号楼'], part: 'door_frame' }),
  (order) => order.receive({ buildings: ['2号楼'], part: 'door_leaf' }),
];

/** Oldest first. A story that ships frames alone must fall on a project of several types. */
export const STORIES: Story[] = [
  [...shippedInTwo, ...confirm],
  [...shippedAtOnce, ...confirm],
  [...shippedInTwo, ...confirm],
  [...shippedAtOnce, ...confirm],
  framesShipped,
  [...shippedAtOnce, (order) => order.takeBack('两樘运输途中磕碰，退回返修')],
  // It waits for the order that starts six days later, so that the two share a truck.
  [...inWarehouse, ...idle(6), ...loadTruck],
  [...inWarehouse, ...askToShipFrames, ...approve],
  [
    ...inWarehouse,
    ...askToShipFrames,
    (order) => order.decideShipment('尾款未到，请催收后重新提交'),
  ],
  [...started, ...receiveFrames, ...loadTruck],
  [...started, ...receiveFrames, (order) => order.askForDoors('客户追加管井门，补充协议已签')],
  inWarehouse,
  [...started, ...receiveFrames, (order) => order.reverseReceipt('录到了别的订单上')],
  [...started, (order) => order.addDoors('客户追加设备间防火门')],
  shippedAtOnce,
  [...framesShipped, (order) => order.end('close', '工程停工，余货不再发出')],
  [...placed, (order) => order.end('cancel', '客户改用其他方案')],
  [...started, (order) => order.hold('进度款逾期未付，到账后再发货')],
  ready,
  ready,
  placed,
  placed,
  [...reviewed, (order) => order.reviewPlacement('合同尚未盖章，暂不下单')],
  sentBack,
  reviewed,
  [
    ...created,
    (order) => order.ask('地下室 1500 宽的洞口，做子母门还是对开？'),
    (order) => order.answer('问过客户了，做子母门，确认单见附件。'),
    (order) => order.reviewTechnical(),
  ],
  [...sentBack, (order) => order.resubmit(), (order) => order.ask('楼梯间的门向内开还是向外开？')],
  created,
  [(order) => order.createFromPhoto()],
  halfDelivered,
];
